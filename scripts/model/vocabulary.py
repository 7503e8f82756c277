"""Chooses the vocabulary by rule: frequency order, WordNet's knowledge and our own sources."""

import math
import re
from collections import Counter

from associations import SOURCES, named_words
from transformers import AutoTokenizer
from wordfreq import top_n_list, zipf_frequency
from wordnet import WordNet

SIZE = 55_000
COMPOUNDS = 2_500
# The commonest words are kept even where WordNet lacks them (the, they, because).
FUNCTION_WORDS = 700


def own_words() -> Counter[str]:
    """How often our sources name each spelling."""
    named = Counter(named_words())
    for path in (SOURCES / "training").glob("relations-*.txt"):
        for line in path.read_text().splitlines():
            named.update(w.replace("_", " ") for p in line.split()[1:] for w in p.split(":") * 2)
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


def beyond_wordnet() -> dict[str, str]:
    """Common words and names with a GPT-2 token (malware, Google), by lower-case spelling."""
    tokens = AutoTokenizer.from_pretrained("openai-community/gpt2").get_vocab()
    spellings: dict[str, str] = {}
    # A token's number is its rank, so the commoner capitalisation comes first.
    for token in sorted(tokens, key=tokens.__getitem__):
        if re.fullmatch(r"Ġ[A-Za-z]{4,}", token):
            spellings.setdefault(token[1:].lower(), token[1:])
    return {k: w for k, w in spellings.items() if frequency(k) >= (3 if w == k else 3.8)}


def frequency(word: str) -> float:
    """Zipf frequency. wordfreq overrates phrases, which it scores from their parts."""
    zipf: float = zipf_frequency(word, "en")
    return zipf if word.isalpha() else min(3.2, max(1.5, zipf - 1.6))


def choose(wordnet: WordNet) -> list[str]:
    """One entry for each lower-case spelling, in its usual capitalisation."""
    named = own_words()
    mentions: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for word, count in named.most_common():
        mentions[word.lower()] += count
        spelling.setdefault(word.lower(), word)

    newer = beyond_wordnet()
    priority: dict[str, float] = {}
    for rank, word in enumerate(top_n_list("en", 200_000)):
        if not re.fullmatch(r"[a-z]{2,}|[ai]", word):
            continue
        if word in wordnet.senses:
            name = wordnet.spelling(word) != word
            priority[word] = frequency(word) - 0.55 * name - 0.6 * (len(word) < 4)
        elif wordnet.stems(word):
            priority[word] = frequency(word) - 0.3
        elif rank < FUNCTION_WORDS or word in newer:
            priority[word] = frequency(word)
    for word in compounds(wordnet):
        priority[word] = 3
    for word, count in mentions.items():
        plain = re.fullmatch(r"[a-z]+([ '-][a-z]+){0,2}", word)
        if plain and frequency(word) > 0 and (word in wordnet.senses or count > 1):
            priority[word] = frequency(word) + 1 + math.log(count)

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
    return [spell(word) for word in list(entries.values())[:SIZE]]
