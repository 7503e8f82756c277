"""Typed links between the vocabulary's words, from the association lists and WordNet."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import torch
from associations import read_associations
from views import Matrix
from vocabulary import SCANNED
from wordnet import Synset, WordNet

# The core's own lists, as the build writes them.
LISTS = json.loads((Path(__file__).parents[2] / "build" / "wasm" / "lists.json").read_text())
LISTED, REVERSE, WORDNET, INDIRECT = map(
    LISTS["linkSources"].index, ("listed", "reverse", "wordnet", "indirect")
)
INVERSE: dict[str, str] = {kind["name"]: kind["inverse"] for kind in LISTS["linkKinds"]}

# WordNet's pointers, in one direction each; the inverses are added here.
POINTERS = {"@": "is", "@i": "is", "!": "ant", "%p": "has", "#m": "group", "%s": "made"}
POINTERS |= {"&": "syn", "=": "x", "+": "derived", "\\": "derived", ">": "so", "*": "x", "^": "x"}

# The most links that a word keeps from each source. Rare words are seldom asked about.
MOST = {LISTED: 60, REVERSE: 70, WORDNET: 22, INDIRECT: 16}
MOST_IF_UNLISTED = {LISTED: 60, REVERSE: 70, WORDNET: 10, INDIRECT: 8}
MOST_IF_RARE = {LISTED: 60, REVERSE: 70, WORDNET: 5, INDIRECT: 3}

# (cue, word, kind, source, strength)
Fact = tuple[int, int, str, int, float]
# For each cue, (word, kind, source) -> strength.
Table = dict[int, dict[tuple[int, str, int], float]]


def listed(ids: dict[str, int]) -> Iterator[Fact]:
    """A link is stronger the earlier it is listed, and the more of the cue's lists have it."""
    for cue, listings in read_associations().items():
        strengths: dict[tuple[str, str], list[float]] = defaultdict(list)
        for listing in listings:
            for (kind, word), place in listing.items():
                strengths[kind, word.lower()].append(max(0.4, 1 - 0.2 * place))
        for (kind, word), found in strengths.items():
            if cue in ids and word in ids and kind in INVERSE:
                strength = min(1, 0.2 * max(found) + 0.8 * sum(found) / len(listings))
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


def nearest(vectors: Matrix, words: list[int], among: list[int]) -> Iterator[dict[int, float]]:
    """For each of `words`, its seven nearest among the others, with their cosines."""
    others = vectors[among]
    for start in range(0, len(words), 1000):
        cosines, places = torch.from_numpy(vectors[words[start : start + 1000]] @ others.T).topk(7)
        for row, found in zip(cosines.tolist(), places.tolist(), strict=True):
            yield {among[place]: cosine for place, cosine in zip(found, row, strict=True)}


def indirect(table: Table, vectors: Matrix, zipf: list[float]) -> Iterator[Fact]:
    """Words that several of a cue's associates name, and links that similar cues agree on."""
    own = {
        cue: [(word, kind, s) for (word, kind, source), s in row.items() if source == LISTED]
        for cue, row in table.items()
    }

    def direct_links(cue: int) -> set[int]:
        return {word for word, _, source in table[cue] if source in (LISTED, REVERSE)}

    # An inflected word shares its stem's links.
    wanting = [
        cue
        for cue in range(len(zipf))
        if (cue < SCANNED or zipf[cue] > 1.6)
        and (all(kind != "stem" for _, kind, _ in table[cue]) or direct_links(cue))
    ]
    with_lists = [cue for cue, links in own.items() if links]
    for cue, lenders in zip(wanting, nearest(vectors, wanting, with_lists), strict=True):
        row, direct = table[cue], direct_links(cue)
        votes: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for (word, kind, _), strength in row.items():
            if kind in ("syn", "is", "co"):
                lenders[word] = max(lenders.get(word, 0), 0.6 * strength)
        for lender, likeness in lenders.items():
            for word, kind, strength in own.get(lender, []) if lender != cue else []:
                votes[word][kind] += likeness**2 * strength * (0.5 if kind == "x" else 1)
        for associate in {word for word, _, _ in own.get(cue, [])}:
            for word, _, strength in own.get(associate, []):
                votes[word]["x"] += 0.06 * strength
        for word, kinds in votes.items():
            total = sum(kinds.values())
            if word not in direct and total > 0.25:
                yield cue, word, max(kinds, key=kinds.__getitem__), INDIRECT, total / (total + 0.8)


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
    kinds = {kind["name"]: n for n, kind in enumerate(LISTS["linkKinds"])}
    found: set[tuple[int, int, int]] = set()
    for cue, row in table.items():
        typed = {word for word, kind, source in row if kind != "x" and source != WORDNET}
        for (word, kind, source), strength in row.items():
            weak = source == WORDNET and (strength < 0.9 or "gloss" in kind or "stem" in kind)
            if max(cue, word) < SCANNED and not weak and (kind != "x" or word not in typed):
                found.add((cue, word, kinds[kind]))
    return sorted(link for link in found if link[:2] not in withheld)


def build_links(table: Table, zipf: list[float], vectors: Matrix) -> list[Fact]:
    add(table, indirect(table, vectors, zipf))
    kept: list[Fact] = []
    for cue, row in sorted(table.items()):
        unlisted = zipf[cue] < 3 and not any(source in (LISTED, REVERSE) for _, _, source in row)
        limits = MOST_IF_RARE if cue >= SCANNED else MOST_IF_UNLISTED if unlisted else MOST
        for source, most in limits.items():
            facts = [(cue, w, kind, source, s) for (w, kind, at), s in row.items() if at == source]
            facts.sort(key=lambda f: (f[2] not in ("stem", "~stem"), -f[4] * zipf[f[1]], f[1:3]))
            kept += facts[:most]
    return kept
