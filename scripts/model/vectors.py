"""Distils static word vectors from pretrained models (method: models/README.md)."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer
from wordnet import WordNet

Matrix = NDArray[np.float32]

DIMENSIONS = 192
BATCH = 256


def encode(name: str, layers: tuple[int, ...], texts: list[str]) -> Matrix:
    """The last layer's mean over all tokens, then each of `layers` over the text's own."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModel.from_pretrained(name, dtype=torch.bfloat16).eval()
    tokens = tokenizer(texts, truncation=True, max_length=32)["input_ids"]
    out = np.zeros((len(texts), model.config.hidden_size * (1 + len(layers))), np.float32)
    # Batches of one length need no padding.
    for length in sorted({len(t) for t in tokens}):
        same = [i for i, t in enumerate(tokens) if len(t) == length]
        for at in range(0, len(same), BATCH):
            rows = same[at : at + BATCH]
            with torch.inference_mode():
                ids = torch.tensor([tokens[i] for i in rows])
                states = model(input_ids=ids, output_hidden_states=True).hidden_states
            parts = [states[-1], *(states[layer][:, 1:-1] for layer in layers)]
            out[rows] = torch.cat([p.float().mean(1) for p in parts], 1).numpy()
    return out


def input_embeddings(name: str, texts: list[str]) -> Matrix:
    table = AutoModel.from_pretrained(name).get_input_embeddings().weight.detach().float().numpy()
    pieces = AutoTokenizer.from_pretrained(name)(texts, add_special_tokens=False)["input_ids"]
    return np.stack([table[ids].mean(0) for ids in pieces])


def cached(path: Path, compute: Callable[[list[str]], Matrix], texts: list[str]) -> Matrix:
    """Computes only the texts that no earlier run has."""
    rows: dict[str, Matrix] = {}
    if path.exists():
        with np.load(path) as saved:
            rows = dict(zip(saved["texts"].tolist(), saved["rows"], strict=True))
    missing = sorted(set(texts) - rows.keys())
    if missing:
        rows.update(zip(missing, compute(missing), strict=True))
        np.savez(path, texts=list(rows), rows=np.array(list(rows.values()), np.float16))
    return np.array([rows[t] for t in texts], np.float16).astype(np.float32)


def unit(rows: Matrix) -> Matrix:
    scaled: Matrix = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return scaled


def defined(wordnet: WordNet, word: str) -> str:
    """The word with the definition of its likeliest sense, or of its stem's."""
    lemmas = [word.lower(), *(stem for _, stem in wordnet.stems(word.lower()))]
    senses = [wordnet.senses[lemma][0] for lemma in lemmas if lemma in wordnet.senses]
    own = [
        key for _, key in wordnet.senses.get(word.lower(), []) if word in wordnet.synsets[key].words
    ]
    key = next(iter(own or [key for _, key in senses]), None)
    return f"{word}: {wordnet.synsets[key].definition}" if key else word


def sources(words: list[str], wordnet: WordNet, cache: Path) -> list[tuple[float, Matrix]]:
    mpnet = partial(encode, "sentence-transformers/all-mpnet-base-v2", (3, 7))
    minilm = partial(encode, "sentence-transformers/all-MiniLM-L6-v2", ())
    last, third, seventh = np.split(cached(cache / "mpnet.npz", mpnet, words), 3, axis=1)
    glosses = cached(cache / "glosses.npz", minilm, [defined(wordnet, w) for w in words])
    spaced = [f" {w}" for w in words]
    return [
        (1.4, last),
        (0.7, third),
        (0.7, seventh),
        (1.1, glosses),
        (1.0, input_embeddings("FacebookAI/roberta-base", spaced)),
        (0.7, input_embeddings("openai-community/gpt2", spaced)),
    ]


def mix(parts: list[tuple[float, Matrix]]) -> Matrix:
    """Centres, normalises and joins the sources, then reduces by PCA without whitening."""
    joined = np.hstack([weight * unit(rows - rows.mean(0)) for weight, rows in parts])
    joined -= joined.mean(0)
    # Axes come from the commoner words, whose vectors owe least to their spelling.
    common = joined[:25_000]
    _, axes = np.linalg.eigh(common.T @ common)
    return unit(joined @ axes[:, : -DIMENSIONS - 1 : -1])
