"""Prepares the inputs of the model build: words.tsv, vectors.f32 and links.tsv.

Usage: prepare.py WORDNET_FOLDER SPACY_FOLDER SPELLING_LIST OUT_FOLDER
OUT_FOLDER holds withheld.tsv, the pairs that nothing may be fitted on.
"""

import math
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from associations import count_mentions
from links import LISTS, add, kept_links, stated_links, teaching_links, wanting_inference
from paths import inferred_links
from refit import refit
from vectors import DIMENSIONS, extend, mixed_views
from views import WebVectors, unit
from vocabulary import SCANNED, choose, frequency
from wordnet import FILES, WordNet


def traits(wordnet: WordNet, word: str, mentions: Counter[str]) -> int:
    """As WordInfo::traits in wasm/lexicon/shard.h."""
    own = wordnet.pos_weights(word)
    through_stems: Counter[str] = Counter()
    for pos, stem in wordnet.stems(word):
        through_stems[pos] += wordnet.pos_weights(stem)[pos]
    # Many words only look like inflections (news, corner, seed) or have a life of their own.
    stem_mentions = sum(mentions[stem] for _, stem in wordnet.stems(word))
    inflected = through_stems.total() > 2 * own.total() and mentions[word] <= stem_mentions
    inflected |= through_stems.total() > 0 and own.total() == 0
    weights = own + through_stems if inflected else own
    parts = list(FILES)
    possible = sum(1 << i for i, pos in enumerate(parts) if weights[pos] > 0.04 * weights.total())
    usual = max(range(4), key=lambda i: weights[parts[i]])
    inflected_bit: int = LISTS["wordTraits"]["inflected"]
    return possible | usual << 4 | inflected * inflected_bit


def prior(zipf: float, mentions: int) -> int:
    """How readily a word is given as an answer, in 32 steps from 0 to 248."""
    share = 0.13 * math.log1p(mentions) + 0.1 * (min(zipf, 5) - 1.5)
    return 8 * round(31 * min(1, max(0, share)))


def main() -> None:
    wordnet_folder, spacy_folder, spelling_list, out = map(Path, sys.argv[1:])
    wordnet, web = WordNet(wordnet_folder), WebVectors(spacy_folder)
    words = choose(wordnet, web, set(spelling_list.read_text().split()))
    zipf = [frequency(word) for word in words]
    mentions = count_mentions()
    infos = [
        (round(8 * z), prior(z, mentions[word]), traits(wordnet, word, mentions))
        for word, z in zip(map(str.lower, words), zipf, strict=True)
    ]
    with (out / "words.tsv").open("w") as file:
        for place, (word, info) in enumerate(zip(words, infos, strict=True)):
            print(word, *info, int(place < SCANNED), sep="\t", file=file)

    ids = {word.lower(): i for i, word in enumerate(words)}
    pairs = [line.lower().split("\t") for line in (out / "withheld.tsv").read_text().splitlines()]
    withheld = {(ids.get(a, -1), ids.get(b, -1)) for pair in pairs for a, b in (pair, pair[::-1])}
    table = stated_links(words, zipf, wordnet)
    mixed = mixed_views(words[:SCANNED], wordnet, web, out)
    scanned = refit(mixed, np.array(teaching_links(table, withheld)))
    vectors = extend(words, scanned, wordnet, web, out)
    vectors.astype("<f4").tofile(out / "vectors.f32")

    vectors[:SCANNED] = unit(mixed[:, :DIMENSIONS])
    figures = [[f / 16 - 2, p / 64 - 2, *(t >> bit & 1 for bit in range(7))] for f, p, t in infos]
    add(table, inferred_links(table, vectors, figures, wanting_inference(table, zipf), withheld))
    with (out / "links.tsv").open("w") as file:
        for cue, target, kind, source, strength in kept_links(table, zipf):
            print(cue, target, kind, source, round(15 * strength), sep="\t", file=file)


if __name__ == "__main__":
    main()
