"""Times top-ten searches in gensim and faiss, on one thread.

Usage: search.py VECTORS QUERIES DIMENSIONS, where both files hold rows of 32-bit floats.
"""

import json
import sys
import time
from collections.abc import Callable

import faiss
import numpy as np
from gensim.models import KeyedVectors
from numpy.typing import NDArray


def milliseconds(
    search: Callable[[NDArray[np.float32]], object], queries: NDArray[np.float32]
) -> float:
    rounds = []
    for _ in range(5):
        start = time.perf_counter()
        for query in queries:
            search(query)
        rounds.append(1000 * (time.perf_counter() - start) / len(queries))
    return min(rounds)


def main() -> None:
    dimensions = int(sys.argv[3])
    vectors, queries = (
        np.fromfile(path, np.float32).reshape(-1, dimensions) for path in sys.argv[1:3]
    )
    keyed = KeyedVectors(dimensions)
    keyed.add_vectors([str(row) for row in range(len(vectors))], vectors)
    faiss.omp_set_num_threads(1)
    index = faiss.IndexScalarQuantizer(
        dimensions, faiss.ScalarQuantizer.QT_8bit, faiss.METRIC_INNER_PRODUCT
    )
    index.train(vectors)
    index.add(vectors)
    times = {
        "gensim": milliseconds(lambda query: keyed.most_similar(query, topn=10), queries[:40]),
        "faiss": milliseconds(lambda query: index.search(query[None], 10), queries[:40]),
    }
    print(json.dumps(times))


if __name__ == "__main__":
    main()
