"""Prints the words that should have association lists and lack one, most needed first.

The choice is by rule: frequency, with a bonus for concrete nouns and for words that
existing lists often name.
"""

import math
import sys
from pathlib import Path

from associations import count_mentions, read_associations
from wordfreq import top_n_list, zipf_frequency
from wordnet import WordNet

# Lexicographer files: animal, artifact, body, food, object, person, plant, substance.
CONCRETE = {5, 6, 8, 13, 17, 18, 20, 27}


def need(wordnet: WordNet, word: str, mentions: int) -> float:
    weight, key = wordnet.senses[word][0]
    synset = wordnet.synsets[key]
    score: float = zipf_frequency(word, "en") + 0.5 * math.log1p(mentions)
    score += 0.55 * (synset.lexfile in CONCRETE) + 0.15 * (weight >= 2)
    score -= 1.0 * (wordnet.spelling(word) != word) + 1.2 * (synset.pos == "r")
    return score - 1.6 * bool(wordnet.stems(word)) - 0.8 * (len(word) == 3 and weight < 2)


def main() -> None:
    wordnet = WordNet(Path(sys.argv[1]))
    lists = read_associations()
    mentions = count_mentions()
    known = top_n_list("en", 80_000)[60:]
    words = [w for w in known if w in wordnet.senses and w.isalpha() and len(w) > 2]
    words = [w for w in words if w not in lists]
    words.sort(key=lambda w: -need(wordnet, w, mentions[w]))
    print("\n".join(words[: int(sys.argv[2])]))


if __name__ == "__main__":
    main()
