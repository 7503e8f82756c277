"""Compiles models/sources/fairness/compiled from the lists beside it, WordNet and the associations.

Usage: python3 scripts/model/fairness.py /usr/share/wordnet
"""

import base64
import json
import re
import sys
from collections import defaultdict
from pathlib import Path

from associations import SOURCES, read_associations
from word_classes import ANIMAL, ATTRIBUTE, FEELING, PERSON, Lexicon
from wordnet import WordNet

FOLDER = SOURCES / "fairness"
JUDGING = ("disparaging", "praise", "approval", "stereotyped")
# One word in about 300 passes the gate by chance, which costs a download and changes no answer.
BITS_PER_WORD, HASHES = 12, 8

Classes = dict[str, set[str]]


def key(word: str) -> str:
    """As `spellingKey` in web/text/normalise.ts, for unaccented words."""
    return re.sub(r"[_-]", " ", word.lower())


def lines(name: str) -> list[str]:
    return [line for line in (FOLDER / name).read_text().splitlines() if line and line[0] != "#"]


def sections(name: str) -> Classes:
    found: Classes = {}
    for line in lines(name):
        if line[0] == "[":
            current = found.setdefault(line.strip("[]"), set())
        else:
            current.update(map(key, line.split()))
    return found


def marked(lists: Classes, mark: str) -> set[str]:
    return {word.rstrip("?!") for words in lists.values() for word in words if mark in word}


def unmarked(lists: Classes) -> Classes:
    return {name: {word.rstrip("?!") for word in words} for name, words in lists.items()}


def read_stand_ins(lexicon: Lexicon, named: set[str]) -> tuple[Classes, set[str]]:
    """The stand-ins by kind, and those that often mean something else."""
    listed = sections("stand-ins.txt")
    kinds = unmarked(listed)
    lands = lexicon.below("country.n.2 continent.n.1 american_state.n.1")
    places = lexicon.words(land for land in lands if lexicon.follow(land, "@i"))
    # Formal titles and nicknames would only swell the gate.
    plain = r"[a-z]{4,}|(?!.* state$)[a-z]+ [a-z]+"
    kinds["land"] |= {place for place in places if re.fullmatch(plain, place)} - named
    return kinds, marked(listed, "?")


def read_groups(lexicon: Lexicon, disparaging: set[str]) -> tuple[Classes, set[str], set[str]]:
    """The groups by kind, the words that often mean something else, and those never offered."""
    listed = sections("groups.txt")
    groups, ambiguous, unsaid = unmarked(listed), marked(listed, "?"), marked(listed, "!")
    derived = set(map(key, lexicon.peoples())) - set().union(*groups.values())
    groups["origin"] |= derived
    # "Charwoman" names women, but is no fair answer about them.
    women = {word for word in lexicon.wordnet.senses if re.fullmatch(r"[a-z]+woman", word)}
    groups["female"] |= women
    slurs = set(map(key, (SOURCES / "blocked.txt").read_text().split()))
    return groups, ambiguous, unsaid | women | (derived & (slurs | disparaging))


def read_classes(lexicon: Lexicon, labelled: Classes) -> Classes:
    derived = {name: set(map(key, words)) for name, words in lexicon.classes().items()}
    unfair = (*JUDGING, "impersonal", "standing", "drink")
    fair = set().union(*(words for name, words in labelled.items() if name not in unfair))
    derived["disparaging"] |= set(map(key, lexicon.akin(labelled["disparaging"])))
    derived["approval"] |= set(map(key, lexicon.akin(labelled["praise"] | labelled["approval"])))
    for name in JUDGING:
        derived[name] = derived.get(name, set()) - fair - labelled["praise"]
    judging = set().union(*(derived[name] | labelled[name] for name in JUDGING))
    for name in derived.keys() - {*JUDGING, "role"}:
        derived[name] -= judging
    return {
        name: labelled.get(name, set()) | derived.get(name, set()) for name in labelled | derived
    }


def read_counterparts(wordnet: WordNet) -> set[str]:
    pairs = {key(pair) for line in lines("counterparts.txt") for pair in line.split()}
    women = [key(word) for word in wordnet.senses if re.fullmatch(r"[a-z]+woman", word)]
    return pairs | {f"{w[:-5]}man:{w}" for w in women if f"{w[:-5]}man" in wordnet.senses}


def read_facts(lexicon: Lexicon, groups: Classes, ambiguous: set[str], classes: Classes) -> Classes:
    """A group's associates that name no trait, role or animal; all of an ambiguous word's."""
    named = set().union(*groups.values())
    unfit = named.union(*(classes[name] for name in (*JUDGING, "role", "anatomy", "care")))

    def is_fact(word: str) -> bool:
        if word in classes["drink"]:
            return True
        sense = lexicon.likeliest(word)
        if sense is None or word in unfit or word.removesuffix("s") in unfit:
            return False
        lexfile = lexicon.wordnet.synsets[sense].lexfile
        return sense[0] in "nv" and lexfile not in (ANIMAL, ATTRIBUTE, FEELING, PERSON)

    # What comes to mind with men or women is where stereotypes lie, so only classes answer there.
    with_facts = named - ((groups["male"] | groups["female"]) - groups["age"])
    facts: Classes = defaultdict(set)
    drinks: Classes = defaultdict(set)
    for cue, listings in read_associations().items():
        for _, listed in (link for listing in listings for link in listing):
            for group, word in ((key(cue), key(listed)), (key(listed), key(cue))):
                if group in ambiguous or (group in with_facts and is_fact(word)):
                    facts[group].add(word)
                if word in classes["drink"]:
                    drinks[group].add(word)
    # A nationality has its country's drinks.
    for group in groups["origin"] - ambiguous:
        for _, sense in lexicon.wordnet.senses.get(group, []):
            lands = lexicon.words(lexicon.follow(sense, "\\"))
            for drink in (drink for land in lands for drink in drinks[land]):
                facts[group].add(drink)
    return facts


def gate(words: set[str]) -> str:
    """A Bloom filter, as web/engine/fairness/gate.ts reads it."""
    bits = bytearray(len(words) * BITS_PER_WORD // 8)
    for word in words:
        state = 0x811C9DC5
        for letter in word:
            state = (state ^ ord(letter)) * 0x01000193 % 2**32
        for _ in range(HASHES):
            state = ((state ^ state >> 15) * 0x2C1B3C6D + 1) % 2**32
            place = (state >> 4) % (8 * len(bits))
            bits[place // 8] |= 1 << place % 8
    return base64.b64encode(bits).decode()


def main(folder: Path) -> None:
    wordnet = WordNet(folder)
    lexicon = Lexicon(wordnet, (folder / "index.sense").read_text())
    labelled = sections("classes.txt")
    classes = read_classes(lexicon, labelled)
    groups, ambiguous, unsaid = read_groups(lexicon, classes["disparaging"])
    definitions: Classes = defaultdict(set)
    for names, _, words in (line.partition(":") for line in lines("definitions.txt")):
        for name in names.split(","):
            definitions[key(name)].update(map(key, words.split()))

    def joined(sets: Classes) -> dict[str, str]:
        return {name: ",".join(sorted(words)) for name, words in sorted(sets.items())}

    named = set().union(*groups.values())
    for name in JUDGING:
        classes[name] -= named - unsaid
    classes["thing"] = set(map(key, lexicon.things(named, named | classes["role"])))
    stand_ins, doubtful = read_stand_ins(lexicon, named)
    verdicts = labelled["disparaging"] | labelled["praise"] | labelled["approval"]
    trades = labelled["pursuit"] & classes["role"]
    marks = {"ambiguous": ambiguous, "unsaid": unsaid, "insult": labelled["disparaging"]}
    marks |= {"doubtful": doubtful, "verdict": verdicts, "trade": trades}
    marks["creature"] = verdicts & lexicon.of_file(ANIMAL)
    counterparts = read_counterparts(wordnet)
    compiled = {
        "groups": joined(groups),
        "standIns": joined(stand_ins),
        "classes": joined(classes | marks),
        "counterparts": ",".join(sorted(counterparts)),
        "facts": joined(read_facts(lexicon, groups, ambiguous, classes)),
        "definitions": joined(definitions),
    }
    feminine = {pair.split(":")[1] for pair in counterparts}
    persons = stand_ins["name"] | stand_ins["person"]
    alone = named | feminine | labelled["disparaging"] | (persons - doubtful)
    # These two sorts call for the rules only together.
    subjects = {f"<{word}" for words in stand_ins.values() for word in words - alone}
    sayings = {f">{word}" for word in (verdicts | trades | labelled["standing"]) - alone}
    gated = {"hashes": HASHES, "bits": gate(alone | subjects | sayings)}
    for name, content in (("words", compiled), ("gate", gated)):
        (FOLDER / "compiled" / f"{name}.json").write_text(json.dumps(content, indent=2) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
