"""Times gensim's loading of a word2vec file. Usage: vectors.py FILE"""

import json
import resource
import sys
import time

from gensim.models import KeyedVectors


def main() -> None:
    start = time.process_time()
    KeyedVectors.load_word2vec_format(sys.argv[1], binary=".bin" in sys.argv[1])
    ms = 1000 * (time.process_time() - start)
    print(json.dumps({"ms": ms, "kilobytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss}))


if __name__ == "__main__":
    main()
