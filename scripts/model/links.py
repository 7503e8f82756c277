"""Typed links between the vocabulary's words, from the association lists and WordNet."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from associations import read_associations
from vocabulary import SCANNED
from wordnet import Synset, WordNet

# The core's own lists, as the build writes them.
LISTS = json.loads((Path(__file__).parents[2] / "build" / "wasm" / "lists.json").read_text())
LISTED, REVERSE, WORDNET, INDIRECT = map(
    LISTS["linkSources"].index, ("listed", "reverse", "wordnet", "indirect")
)
INVERSE: dict[str, str] = {kind["name"]: kind["inverse"] for kind in LISTS["linkKinds"]}
KINDS = {name: place for place, name in enumerate(INVERSE)}

# WordNet's pointers, in one direction each; the inverses are added here.
POINTERS = {"@": "is", "@i": "is", "!": "ant", "%p": "has", "#m": "group", "%s": "made"}
POINTERS |= {"&": "syn", "=": "x", "+": "derived", "\\": "derived", ">": "so", "*": "x", "^": "x"}

# Of a link that came to mind only when the first lists were there to see.
FURTHER_STRENGTH = 0.34

# The most links that a word keeps from each source. Rare words are seldom asked about.
MOST = {LISTED: 60, REVERSE: 70, WORDNET: 22, INDIRECT: 32}
MOST_IF_UNLISTED = {LISTED: 60, REVERSE: 70, WORDNET: 10, INDIRECT: 8}
MOST_IF_RARE = {LISTED: 60, REVERSE: 70, WORDNET: 5, INDIRECT: 3}

# (cue, word, kind, source, strength)
Fact = tuple[int, int, str, int, float]
# For each cue, (word, kind, source) -> strength.
Table = dict[int, dict[tuple[int, str, int], float]]


def listed(ids: dict[str, int]) -> Iterator[Fact]:
    """A link is stronger the earlier it is listed, and the more of the cue's lists have it."""
    for cue, listings in read_associations().items():
        votes: dict[tuple[str, str], list[float]] = defaultdict(list)
        for listing in listings:
            for (kind, word), place in listing.items():
                votes[kind, word.lower()].append(max(0.4, 1 - 0.2 * place))
        strengths = {
            (kind, word.lower()): max(0.2, FURTHER_STRENGTH - 0.07 * place)
            for listing in read_associations("further").get(cue, [])
            for (kind, word), place in listing.items()
        }
        for link, found in votes.items():
            strengths[link] = min(1, 0.2 * max(found) + 0.8 * sum(found) / len(listings))
        for (kind, word), strength in strengths.items():
            if cue in ids and word in ids and kind in INVERSE:
                yield ids[cue], ids[word], kind, LISTED, strength
                yield ids[word], ids[cue], INVERSE[kind], REVERSE, strength


def sense_shares(wordnet: WordNet, ids: dict[str, int]) -> dict[tuple[str, str], float]:
    """For each (lemma, synset), how much that sense counts beside the lemma's likeliest."""
    return {
        (lemma, key): math.sqrt(weight / senses[0][0])
        for lemma, senses in wordnet.senses.items()
        if lemma in ids
        for weight, key in senses
    }


def related(wordnet: WordNet, key: str, place: int) -> Iterator[tuple[str, str, str, float]]:
    """(kind, word, its synset, weight) for the word at one-based `place` in a synset."""

    def members(target: str, only: int = 0) -> list[tuple[str, str]]:
        words = wordnet.synsets[target].words
        return [(w.lower(), target) for w in (words[only - 1 : only] if only else words)]

    yield from (("syn", *member, 1.0) for member in members(key))
    for pointer in wordnet.synsets[key].pointers:
        kind = POINTERS.get(pointer.symbol)
        if kind is None or pointer.from_word not in (0, place):
            continue
        weight = 0.7 if pointer.symbol == "&" else 1.0
        yield from ((kind, *m, weight) for m in members(pointer.target, pointer.to_word))
        # Categories two steps up are often the everyday ones; similar adjectives share opposites.
        onward = {"@": "@", "@i": "@", "&": "!"}.get(pointer.symbol)
        for second in wordnet.synsets[pointer.target].pointers:
            if second.symbol == onward:
                yield from ((POINTERS[onward], *m, 0.55) for m in members(second.target)[:2])


def definition_words(wordnet: WordNet, synset: Synset) -> list[str]:
    words = re.findall(r"[a-z]{3,}", synset.definition.lower())
    return [w if w in wordnet.senses else next((s for _, s in wordnet.stems(w)), "") for w in words]


def from_wordnet(wordnet: WordNet, ids: dict[str, int], zipf: list[float]) -> Iterator[Fact]:
    shares = sense_shares(wordnet, ids)

    def both(cue: str, word: str, kind: str, strength: float) -> Iterator[Fact]:
        yield ids[cue], ids[word], kind, WORDNET, strength
        if kind != "gloss" or ids[cue] < SCANNED:
            yield ids[word], ids[cue], INVERSE[kind], WORDNET, strength

    for (lemma, key), share in shares.items():
        synset = wordnet.synsets[key]
        place = [w.lower() for w in synset.words].index(lemma) + 1
        for kind, word, target, weight in related(wordnet, key, place):
            if word in ids:
                yield from both(lemma, word, kind, weight * share * shares[word, target] ** 0.5)
        for word in definition_words(wordnet, synset):
            if word in ids and zipf[ids[word]] < 5.75:
                yield from both(lemma, word, "gloss", 0.6 * share)
    for word in ids:
        for _, stem in wordnet.stems(word):
            if stem in ids:
                yield from both(word, stem, "stem", 1.0)


def wanting_inference(table: Table, zipf: list[float]) -> list[int]:
    """Not the rarest words, nor an inflected word that only shares its stem's links."""
    return [
        cue
        for cue in range(len(zipf))
        if (cue < SCANNED or zipf[cue] > 1.6)
        and (
            all(kind != "stem" for _, kind, _ in table[cue])
            or any(source != WORDNET for _, _, source in table[cue])
        )
    ]


def add(table: Table, facts: Iterator[Fact]) -> None:
    for cue, word, kind, source, strength in list(facts):
        if cue != word and strength > table[cue].get((word, kind, source), 0.15):
            table[cue][word, kind, source] = strength


def stated_links(words: list[str], zipf: list[float], wordnet: WordNet) -> Table:
    ids = {word.lower(): i for i, word in enumerate(words)}
    table: Table = defaultdict(dict)
    add(table, listed(ids))
    add(table, from_wordnet(wordnet, ids, zipf))
    return table


def teaching_links(table: Table, withheld: set[tuple[int, int]]) -> list[tuple[int, int, int]]:
    """(cue, word, kind) among scanned words: the lists' links, and WordNet's strongest."""
    found: set[tuple[int, int, int]] = set()
    for cue, row in table.items():
        typed = {word for word, kind, source in row if kind != "x" and source != WORDNET}
        for (word, kind, source), strength in row.items():
            weak = source == WORDNET and (strength < 0.9 or "gloss" in kind or "stem" in kind)
            if max(cue, word) < SCANNED and not weak and (kind != "x" or word not in typed):
                found.add((cue, word, KINDS[kind]))
    return sorted(link for link in found if link[:2] not in withheld)


def kept_links(table: Table, zipf: list[float]) -> list[Fact]:
    kept: list[Fact] = []
    for cue, row in sorted(table.items()):
        unlisted = zipf[cue] < 3 and not any(source in (LISTED, REVERSE) for _, _, source in row)
        limits = MOST_IF_RARE if cue >= SCANNED else MOST_IF_UNLISTED if unlisted else MOST
        for source, most in limits.items():
            facts = [(cue, w, kind, source, s) for (w, kind, at), s in row.items() if at == source]
            facts.sort(key=lambda f: (f[2] not in ("stem", "~stem"), -f[4] * zipf[f[1]], f[1:3]))
            kept += facts[:most]
    return kept
