"""Distils static word vectors from pretrained models (method: models/README.md)."""

import re
from pathlib import Path

import numpy as np
from views import Matrix, WebVectors, definitions, input_embeddings, unit, word_states
from wordnet import WordNet

DIMENSIONS = 192
# The mixed views keep this many, for the refit to choose from.
MIXED_DIMENSIONS = 640
# Axes come from the commoner words, whose vectors owe least to their spelling.
COMMON = 30_000


def principal(rows: Matrix, count: int) -> Matrix:
    """The centred rows on their first principal axes, without whitening."""
    rows -= rows[:COMMON].mean(0)
    _, axes = np.linalg.eigh(rows[:COMMON].T @ rows[:COMMON])
    reduced: Matrix = rows @ axes[:, : -count - 1 : -1]
    return reduced


def mixed_views(words: list[str], wordnet: WordNet, web: WebVectors, cache: Path) -> Matrix:
    """Centres, normalises, weighs and joins the views."""
    last, third, seventh = word_states(words, cache)
    views = [
        (1.4, last),
        (0.7, third),
        (0.7, seventh),
        (1.1, definitions(words, wordnet, cache)),
        (1.0, input_embeddings("FacebookAI/roberta-base", words)),
        (0.7, input_embeddings("openai-community/gpt2", words)),
        (1.3, web.vectors(words)),
    ]
    joined = np.hstack([weight * unit(rows - rows.mean(0)) for weight, rows in views])
    return unit(principal(joined, MIXED_DIMENSIONS))


def kin_of(wordnet: WordNet, word: str) -> list[list[str]]:
    """A word's stems, last word, other words, synonyms and categories."""
    *others, last = re.split("[ -]", word)
    stems = [stem for _, stem in wordnet.stems(word)]
    senses = next((wordnet.senses[w] for w in (word, *stems) if w in wordnet.senses), [])
    synsets = [wordnet.synsets[key] for _, key in senses[:2]]
    upward = ("@", "@i", "&", "\\", "+")
    above = [wordnet.synsets[p.target] for s in synsets for p in s.pointers if p.symbol in upward]
    members = [[w.lower() for synset in some for w in synset.words] for some in (synsets, above)]
    return [stems, [last], others, *members]


def extend(
    words: list[str], known: Matrix, wordnet: WordNet, web: WebVectors, cache: Path
) -> Matrix:
    """Vectors for all `words`, of which the first have theirs in `known`.

    The large models say little about rare words. So a rare word's vector is predicted, by ridge
    regression, from its definition, its web vector and its known kin.
    """
    places = {word.lower(): place for place, word in enumerate(words[: len(known)])}
    kin = np.zeros((len(words), 5, known.shape[1]), np.float32)
    for row, word in enumerate(words):
        for slot, group in enumerate(kin_of(wordnet, word.lower())):
            found = [places[other] for other in group if places.get(other, row) != row]
            if found:
                kin[row, slot] = known[found].mean(0)
    counted = web.vectors(words)
    inputs = np.hstack([unit(definitions(words, wordnet, cache)), kin.reshape(len(words), -1)])
    vectors = np.vstack([known, np.zeros((len(words) - len(known), known.shape[1]), np.float32)])
    has_web = counted.any(1)
    learned = slice(len(known) // 4, len(known))
    for rows, x in ((has_web, np.hstack([inputs, counted])), (~has_web, inputs)):
        x = x - x[learned].mean(0)
        gram = x[learned].T @ x[learned] + 3 * np.eye(x.shape[1], dtype=np.float32)
        weights = np.linalg.solve(gram, x[learned].T @ known[learned])
        rare = rows & (np.arange(len(words)) >= len(known))
        vectors[rare] = x[rare] @ weights + known[learned].mean(0)
    return unit(vectors)
