"""Chooses the vocabulary by rule: frequency order, WordNet's knowledge and our own sources."""

import math
import re
from collections import Counter
from string import ascii_lowercase

from associations import SOURCES, named_words, read_associations
from views import WebVectors
from wordfreq import top_n_list, zipf_frequency
from wordnet import WordNet

# Every search scans this many words. The rest are found only by spelling or through a link.
SCANNED = 55_000
COMPOUNDS = 2_500
# The commonest words are kept even where WordNet lacks them (the, they, because).
FUNCTION_WORDS = 700
# How many of wordfreq's words are considered.
CONSIDERED = 260_000
# In Zipf units: how much commoner a word must be for its neighbour to count as its misspelling.
SLIP_GAP = 1.0
NAME_SLIP_GAP = 2.8


def own_words() -> Counter[str]:
    """How often our sources name each spelling."""
    named = Counter(named_words())
    for path in (SOURCES / "training").glob("relations-*.txt"):
        for line in path.read_text().splitlines():
            named.update(w.replace("_", " ") for p in line.split()[1:] for w in p.split(":"))
    for path in SOURCES.glob("*.csv"):
        for line in path.read_text().splitlines()[1:]:
            named.update(line.split(",")[1:] * 2)
    return named


def compounds(wordnet: WordNet) -> list[str]:
    """WordNet's phrases, by how often its tagged corpus and its own definitions use them."""
    uses: Counter[str] = Counter()
    for synset in wordnet.synsets.values():
        words = re.findall(r"[a-z]+", synset.definition.lower())
        uses.update(f"{a} {b}" for a, b in zip(words, words[1:], strict=False))
    scored = []
    for lemma, senses in wordnet.senses.items():
        if re.fullmatch(r"[a-z]{2,}[ -][a-z]{2,}", lemma) and senses[0][1][0] in "na":
            head = re.split("[ -]", lemma)[0]
            if head not in ("the", "in", "on", "at", "of", "to", "genus", "family"):
                seen = min(uses[lemma.replace("-", " ")], 12)
                scored.append(
                    (senses[0][0] + 0.6 * seen + 0.3 * zipf_frequency(lemma, "en"), lemma)
                )
    return [lemma for _, lemma in sorted(scored, reverse=True)[:COMPOUNDS]]


def slips(word: str) -> set[str]:
    """The spellings with a letter dropped, added or changed, or with two swapped."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    changed = {a + c + b[skip:] for a, b in cuts for c in ("", *ascii_lowercase) for skip in (0, 1)}
    return changed | {a + b[1] + b[0] + b[2:] for a, b in cuts if len(b) > 1}


def real_words(wordnet: WordNet, web: WebVectors, spelled: set[str]) -> dict[str, str]:
    """wordfreq's words, commonest first, each with its commonest capitalisation on the web.

    Web text is full of misspellings. A word that neither WordNet nor the spelling list has is
    taken for one if it is a slip away from a far commoner word.
    """
    listed = [w for w in top_n_list("en", CONSIDERED) if re.fullmatch(r"[a-z]{2,}|[ai]", w)]
    common = {word: zipf for word in listed if (zipf := frequency(word)) > 2.5}
    found: dict[str, str] = {}
    for rank, word in enumerate(listed):
        spellings = [s for s in (word, word.capitalize(), word.upper()) if s in web.rows]
        usual = min(spellings, key=web.rows.__getitem__, default=word)
        bar = frequency(word) + (SLIP_GAP if usual == word else NAME_SLIP_GAP)
        sure = word in wordnet.senses or rank < FUNCTION_WORDS
        known = len(word) > 2 and bool(spellings or wordnet.stems(word))
        if sure or (
            known and (usual in spelled or all(common.get(s, 0) < bar for s in slips(word)))
        ):
            found[word] = usual
    return found


def frequency(word: str) -> float:
    """Zipf frequency. wordfreq overrates phrases, which it scores from their parts."""
    zipf: float = zipf_frequency(word, "en")
    return zipf if word.isalpha() else min(3.2, max(1.5, zipf - 1.6))


def choose(wordnet: WordNet, web: WebVectors, spelled: set[str]) -> list[str]:
    """One entry for each lower-case spelling, in its usual capitalisation, most useful first."""
    named = own_words()
    mentions: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for word, count in named.most_common():
        mentions[word.lower()] += count
        spelling.setdefault(word.lower(), word)

    newer = real_words(wordnet, web, spelled)
    priority = {word: frequency(word) - 4 for word in [*wordnet.senses, *wordnet.irregular]}
    for rank, word in enumerate(newer):
        if word in wordnet.senses:
            name = wordnet.spelling(word) != word
            priority[word] = frequency(word) - 0.55 * name - 0.6 * (len(word) < 4)
        elif wordnet.stems(word):
            priority[word] = frequency(word) - 0.3
        elif rank < FUNCTION_WORDS:
            priority[word] = frequency(word)
        else:
            priority[word] = frequency(word) - (0.6 if newer[word] == word else 1.4)
    for word in compounds(wordnet):
        priority[word] = 2.6
    for word in {*mentions, *read_associations()}:
        count = mentions[word] + 2 * (word in read_associations())
        if re.fullmatch(r"[a-z]+([ '-][a-z]+){0,2}", word) and (word in priority or count > 1):
            bonus = math.log(count) + (1 if count > 1 or word.isalpha() else 0)
            priority[word] = max(frequency(word), 1.5) + bonus

    def spell(word: str) -> str:
        if word in spelling and (mentions[word] > 1 or word not in wordnet.senses):
            return spelling[word]
        if word not in wordnet.senses:
            stem = next((s for _, s in wordnet.stems(word)), None)
            if stem is None:
                return newer.get(word, word)
            return word.capitalize() if wordnet.spelling(stem).istitle() else word
        return (
            word
            if wordnet.stems(word) and not wordnet.spelling(word).istitle()
            else wordnet.spelling(word)
        )

    # "ice cream" and "ice-cream" are one entry.
    entries: dict[str, str] = {}
    for word in sorted(priority, key=lambda w: (-priority[w], w)):
        entries.setdefault(word.replace("-", " "), word)
    return [spell(word) for word in entries.values()]
