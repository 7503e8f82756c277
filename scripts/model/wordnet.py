"""Reads the WordNet 3.0 database files (see the wndb(5) manual page)."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}

# Regular inflections as (part of speech, ending, what the stem has in its place).
ENDINGS = [
    *[("n", e, e[:-2]) for e in ("ses", "xes", "zes", "ches", "shes")],
    *[("n", "s", ""), ("n", "men", "man"), ("n", "ies", "y")],
    *[("v", "s", ""), ("v", "ies", "y"), ("v", "es", "")],
    *[("v", e, s) for e in ("ed", "ing") for s in ("e", "")],
    *[("a", e, s) for e in ("er", "est") for s in ("e", "")],
]


@dataclass
class Pointer:
    symbol: str
    target: str
    # One-based word numbers; 0 means the whole synset.
    from_word: int
    to_word: int


@dataclass
class Synset:
    pos: str
    lexfile: int
    words: list[str]
    pointers: list[Pointer]
    definition: str


def parse_synset(line: str, pos: str) -> Synset:
    head, _, gloss = line.partition("|")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = [re.sub(r"\(\w+\)$", "", w).replace("_", " ") for w in fields[4:end:2]]
    pointers = []
    for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, kind, pair = fields[at : at + 4]
        target = kind.replace("s", "a") + offset
        pointers.append(Pointer(symbol, target, int(pair[:2], 16), int(pair[2:], 16)))
    return Synset(pos, int(fields[1]), words, pointers, gloss.split('"')[0].strip(" ;\n"))


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for pos, name in FILES.items():
            for line in (folder / f"data.{name}").read_text().splitlines():
                if not line.startswith(" "):
                    self.synsets[pos + line[:8]] = parse_synset(line, pos)
            for line in (folder / f"{name}.exc").read_text().splitlines():
                form, *stems = (word.replace("_", " ") for word in line.split())
                self.irregular[form] += [(pos, stem) for stem in stems]

        ranked: dict[str, list[tuple[float, str]]] = defaultdict(list)
        for line in (folder / "index.sense").read_text().splitlines():
            key, offset, number, tags = line.split()
            lemma, _, rest = key.partition("%")
            pos = "nvara"[int(rest[0]) - 1]
            # Tag counts are sparse, so sense order breaks ties.
            ranked[lemma.replace("_", " ")].append((int(tags) + 1 / int(number), pos + offset))
        # Lower-case lemma -> (weight, synset key), likeliest sense first.
        self.senses = {lemma: sorted(found, reverse=True) for lemma, found in ranked.items()}

    def pos_weights(self, lemma: str) -> Counter[str]:
        weights: Counter[str] = Counter()
        for weight, key in self.senses.get(lemma, []):
            weights[key[0]] += round(weight * 4)
        return weights

    def stems(self, word: str) -> list[tuple[str, str]]:
        """The (part of speech, lemma) pairs of which `word` is an inflection."""
        regular = [
            (pos, word[: -len(ending)] + put)
            for pos, ending, put in ENDINGS
            if word.endswith(ending) and len(word) - len(ending) + len(put) > 2
        ]
        found = dict.fromkeys(self.irregular.get(word, []) + regular)
        return [(p, s) for p, s in found if s != word and self.pos_weights(s)[p]]

    def spelling(self, lemma: str) -> str:
        """The capitalisation that the lemma's senses favour."""
        votes: dict[str, float] = defaultdict(float)
        for weight, key in self.senses.get(lemma, []):
            synset = self.synsets[key]
            for word in synset.words:
                if word.lower() == lemma:
                    # Surnames and genera (Fox, Crane) should not outvote the common noun.
                    minor = word != lemma and synset.lexfile in (5, 18, 20)
                    votes[word] += weight * (0.01 if minor else 1)
        return max(votes, key=lambda w: (votes[w], w), default=lemma)
