"""Prints the words that should have association lists and lack one, most needed first.

The choice is by rule. Ordinary words, names, phrases and words that WordNet lacks each get a
share. Within it they go by frequency, with a bonus for abstract and scientific words, for words
that existing lists often name, and for words that WordNet uses to define others.

Usage: cues.py WORDNET_FOLDER COUNT
"""

import math
import re
import sys
from collections import Counter
from pathlib import Path

from associations import SOURCES, count_mentions, read_associations
from wordfreq import top_n_list, zipf_frequency
from wordnet import WordNet

SHARES = {"word": 0.76, "name": 0.11, "phrase": 0.08, "newer": 0.05}
# Lexicographer files: attribute, body, cognition, communication, feeling, person, phenomenon,
# process, state, substance.
ACADEMIC = {7, 8, 9, 10, 12, 18, 19, 22, 26, 27}


def defining_uses(wordnet: WordNet) -> Counter[str]:
    """How many definitions use each word, and each two words in a row."""
    uses: Counter[str] = Counter()
    for synset in wordnet.synsets.values():
        words = re.findall(r"[a-z]+", synset.definition.lower())
        uses.update({*words, *(f"{a} {b}" for a, b in zip(words, words[1:], strict=False))})
    return uses


def need(wordnet: WordNet, word: str, mentions: int, uses: int) -> tuple[str, float]:
    """The word's share, and its standing there."""
    zipf: float = zipf_frequency(word, "en")
    named = 0.5 * math.log1p(mentions)
    if word not in wordnet.senses:
        return "newer", zipf + 2 * named
    weight, key = wordnet.senses[word][0]
    synset = wordnet.synsets[key]
    defining = 0.15 * math.log1p(uses)
    if not word.isalpha():
        return "phrase", 2 * named + 3 * defining + 0.5 * math.log(weight) + 0.1 * zipf
    if wordnet.spelling(word) != word:
        return "name", zipf + named + defining
    academic = synset.pos in "av" or synset.lexfile in ACADEMIC
    score = zipf + 0.6 * named + defining + 0.45 * academic - 1.0 * (synset.pos == "r")
    return "word", score - 1.6 * bool(wordnet.stems(word)) - 0.8 * (len(word) == 3)


def main() -> None:
    wordnet, count = WordNet(Path(sys.argv[1])), int(sys.argv[2])
    lists, mentions, uses = read_associations(), count_mentions(), defining_uses(wordnet)
    known = [
        word
        for word in top_n_list("en", 150_000)[700:]
        if re.fullmatch("[a-z]{3,}", word)
        and (word in wordnet.senses or (len(word) > 4 and not wordnet.stems(word)))
    ]
    phrases = [
        lemma
        for lemma, senses in wordnet.senses.items()
        if re.fullmatch("[a-z]{3,}[ -][a-z]{3,}", lemma) and senses[0][1][0] in "na"
    ]
    unwanted = {*lists, *(SOURCES / "blocked.txt").read_text().split()}
    needs = {
        w: need(wordnet, w, mentions[w], uses[w]) for w in known + phrases if w not in unwanted
    }
    chosen: list[tuple[float, str]] = []
    for group, share in SHARES.items():
        words = sorted((w for w in needs if needs[w][0] == group), key=lambda w: -needs[w][1])
        chosen += [(place / share, w) for place, w in enumerate(words[: round(share * count)])]
    print("\n".join(wordnet.spelling(word).replace(" ", "_") for _, word in sorted(chosen)))


if __name__ == "__main__":
    main()
