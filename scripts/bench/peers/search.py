"""Times top-ten searches in gensim and faiss, on one thread.

Usage: search.py VECTORS QUERIES DIMENSIONS RECALL, where both files hold rows of 32-bit floats.
"""

import json
import sys
import time
from collections.abc import Callable

import faiss
import numpy as np
from gensim.models import KeyedVectors
from numpy.typing import NDArray

Rows = NDArray[np.float32]


def milliseconds(search: Callable[[Rows], object], queries: Rows) -> float:
    rounds = []
    for _ in range(4):
        start = time.perf_counter()
        for query in queries:
            search(query)
        rounds.append(1000 * (time.perf_counter() - start) / len(queries))
    return min(rounds)


def fast_scan(
    vectors: Rows, queries: Rows, truth: NDArray[np.int64], recall: float, width: int
) -> float:
    """A 4-bit code for each `width` dimensions, refined just enough to reach the recall."""
    dimensions = vectors.shape[1]
    layout = f"PQ{dimensions // width}x4fs,RFlat"
    index = faiss.index_factory(dimensions, layout, faiss.METRIC_INNER_PRODUCT)
    index.train(vectors)
    index.add(vectors)
    index.k_factor = 1
    while (index.search(queries, 10)[1][:, :, None] == truth[:, None]).sum() / truth.size < recall:
        if index.k_factor > 1000:
            return float("inf")
        index.k_factor *= 1.25
    return milliseconds(lambda query: index.search(query[None], 10), queries)


def main() -> None:
    dimensions, recall = int(sys.argv[3]), float(sys.argv[4])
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
    truth = faiss.knn(queries, vectors, 10, faiss.METRIC_INNER_PRODUCT)[1]
    times = {
        "gensim": milliseconds(lambda query: keyed.most_similar(query, topn=10), queries[:20]),
        "faiss": milliseconds(lambda query: index.search(query[None], 10), queries[:20]),
        "fastScan": min(fast_scan(vectors, queries, truth, recall, width) for width in (2, 3, 4)),
    }
    print(json.dumps(times))


if __name__ == "__main__":
    main()
