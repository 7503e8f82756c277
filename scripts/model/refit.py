"""Moves the word vectors so that the links between words can be read from them.

A vector is a linear map of the word's mixed views, which starts as their first principal axes,
plus a small correction of its own. Two throwaway heads supply the training signal: one finds a
link's word from its cue and kind, the other its kind from its two words.
"""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize
from vectors import DIMENSIONS
from views import Matrix

STEPS = 2000
BATCH = 1024
WIDTH = 384
# How strongly a vector is held to where the pretrained models put it.
ANCHOR = 3.0
CORRECTION_RATE = 0.004


class Heads(nn.Module):  # type: ignore[misc]  # PyTorch is not installed where mypy runs.
    def __init__(self, kinds: int) -> None:
        super().__init__()
        self.gates = nn.Embedding(kinds, 2 * WIDTH)
        self.cue, self.word = nn.Linear(DIMENSIONS, 2 * WIDTH), nn.Linear(DIMENSIONS, 2 * WIDTH)
        self.expand, self.query = nn.Linear(DIMENSIONS, WIDTH), nn.Linear(WIDTH, DIMENSIONS)
        self.mix, self.kind = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, kinds)
        self.noise = nn.Dropout(0.15)

    def forward(self, cues: Tensor, words: Tensor, kinds: Tensor, commonness: Tensor) -> Tensor:
        x, y = self.noise(8 * cues), self.noise(8 * words)
        gain, shift = (0.3 * self.gates(kinds)).chunk(2, 1)
        query = 8 * cues + self.query((self.expand(x) * (1 + gain) + shift).relu())
        # Common words are drawn as rivals more often, which taking their log count undoes.
        finding = cross_entropy(2 * query @ words.T - commonness, torch.arange(len(kinds)))
        (u, a), (v, b) = self.cue(x).chunk(2, 1), self.word(y).chunk(2, 1)
        return finding + 1.5 * cross_entropy(self.kind((self.mix(u * v) + a + b).relu()), kinds)


def refit(mixed: Matrix, links: NDArray[np.int64]) -> Matrix:
    """`links` has rows of cue, word and kind."""
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    views, rows = torch.from_numpy(mixed), torch.from_numpy(links)
    start = normalize(views[:, :DIMENSIONS])
    commonness = 0.5 * torch.bincount(rows[:, 1], minlength=len(views)).clamp(min=1).log()
    projection = nn.Parameter(torch.eye(views.shape[1], DIMENSIONS))
    corrections = nn.Embedding(len(views), DIMENSIONS, sparse=True)
    nn.init.zeros_(corrections.weight)
    heads = Heads(int(rows[:, 2].max()) + 1)
    optimisers = [
        torch.optim.AdamW([projection, *heads.parameters()], 0.003, weight_decay=0.02),
        torch.optim.SparseAdam(corrections.parameters(), CORRECTION_RATE),
    ]
    schedules = [torch.optim.lr_scheduler.LinearLR(o, 1, 0.01, STEPS) for o in optimisers]

    def vectors(ids: Tensor) -> Tensor:
        return normalize(normalize(views[ids] @ projection) + corrections(ids))

    for _ in range(STEPS):
        batch = rows[torch.randint(len(rows), (BATCH,))]
        ids = batch[:, :2].T.flatten()
        moved = vectors(ids)
        cues, words = moved.chunk(2)
        drift = (moved - start[ids]).square().sum(1).mean()
        (heads(cues, words, batch[:, 2], commonness[batch[:, 1]]) + ANCHOR * drift).backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
    with torch.no_grad():
        result: Matrix = vectors(torch.arange(len(views))).numpy()
    return result
