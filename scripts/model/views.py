"""What pretrained models make of a word: the views that its vector is distilled from."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from spacy.vocab import Vocab
from transformers import AutoModel, AutoTokenizer
from wordnet import WordNet

Matrix = NDArray[np.float32]

BATCH = 256


def encode(name: str, layers: tuple[int, ...], texts: list[str]) -> Matrix:
    """The last layer's mean over all tokens, then each of `layers` over the text's own."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModel.from_pretrained(name).eval()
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
            out[rows] = torch.cat([p.mean(1) for p in parts], 1).numpy()
    return out


def input_embeddings(name: str, texts: list[str]) -> Matrix:
    table = AutoModel.from_pretrained(name).get_input_embeddings().weight.detach().float().numpy()
    spaced = [f" {text}" for text in texts]
    pieces = AutoTokenizer.from_pretrained(name)(spaced, add_special_tokens=False)["input_ids"]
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
    scaled: Matrix = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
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


class WebVectors:
    """The vectors of spaCy's en_core_web_lg, whose rows are in order of frequency."""

    def __init__(self, folder: Path) -> None:
        vocab = Vocab().from_disk(folder / "vocab")
        self.table: Matrix = vocab.vectors.data
        # Further keys borrow a neighbour's row, so only a row's first key has a vector of its own.
        owners = {row: key for key, row in reversed(vocab.vectors.key2row.items())}
        self.rows: dict[str, int] = {vocab.strings[key]: row for row, key in owners.items()}

    def row(self, word: str) -> int | None:
        """That of this spelling, or else of another capitalisation."""
        spellings = (word, word.lower(), word.capitalize(), word.upper())
        return next((self.rows[s] for s in spellings if s in self.rows), None)

    def vectors(self, words: list[str]) -> Matrix:
        """A phrase without a vector gets the sum of its words', and an unknown word gets zero."""
        out = np.zeros((len(words), self.table.shape[1]), np.float32)
        for index, word in enumerate(words):
            parts = [word] if self.row(word) is not None else re.split("[ -]", word)
            out[index] = self.table[[r for r in map(self.row, parts) if r is not None]].sum(0)
        return unit(out)


def word_states(words: list[str], cache: Path) -> list[Matrix]:
    """MPNet's last, third and seventh layers on the bare word."""
    mpnet = partial(encode, "sentence-transformers/all-mpnet-base-v2", (3, 7))
    return np.split(cached(cache / "mpnet.npz", mpnet, words), 3, axis=1)


def definitions(words: list[str], wordnet: WordNet, cache: Path) -> Matrix:
    minilm = partial(encode, "sentence-transformers/all-MiniLM-L6-v2", ())
    return cached(cache / "glosses.npz", minilm, [defined(wordnet, word) for word in words])
