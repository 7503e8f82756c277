"""Infers links that no list states, from paths of two links.

A fire is hot and hot is the opposite of cold, so a fire is not cold. A small network learns which
paths mean what: some of a cue's links are hidden, and it must find them again through the rest.
"""

from collections.abc import Iterator
from typing import NamedTuple

import torch
from links import INDIRECT, KINDS, LISTED, REVERSE, WORDNET, Fact, Table
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss
from torch.nn.functional import one_hot
from views import Matrix
from vocabulary import SCANNED

# Words of like meaning count as joined by one more kind of link.
NEAR, NEIGHBOURS = len(KINDS), 6
STEP_KINDS = len(KINDS) + 1
# The strongest links that are followed from the cue and onward, and the ends that are judged.
FIRST_STEPS, SECOND_STEPS, ENDS = 56, 36, 192
STEP_WEIGHT = {LISTED: 1.0, REVERSE: 0.6, WORDNET: 0.6}
WIDTH, BATCH, PASSES = 96, 64, 2
# Of the cues in training, these shares lose a quarter of their listed words, or all of them.
HIDDEN, WHOLLY_HIDDEN = 0.25, 0.15
MOST, MOST_OF_A_KIND = 40, 3
# A link with this chance gets half the full strength.
HALF_STRENGTH = 0.02


class Steps(NamedTuple):
    """A row for each word, strongest first and padded with strength 0."""

    words: Tensor
    kinds: Tensor
    strengths: Tensor


def steps_of(table: Table, vectors: Tensor, cues: list[int]) -> Steps:
    shape = (len(vectors), FIRST_STEPS)
    steps = Steps(*(torch.zeros(shape, dtype=t) for t in (torch.long, torch.long, torch.float)))
    for some in torch.tensor(cues).split(1000):
        cosines, nearest = (vectors[some] @ vectors[:SCANNED].T).topk(NEIGHBOURS + 1)
        for cue, near, likeness in zip(
            *(x.tolist() for x in (some, nearest, cosines)), strict=True
        ):
            row = {(w, NEAR): c for w, c in zip(near, likeness, strict=True) if w != cue}
            for (word, kind, source), strength in table[cue].items():
                if word < SCANNED and kind not in ("~gloss", "~stem"):
                    step = (word, KINDS[kind])
                    row[step] = row.get(step, 0) + STEP_WEIGHT[source] * strength
            best = sorted(row.items(), key=lambda each: -each[1])[:FIRST_STEPS]
            columns = zip(*((*step, min(1, strength)) for step, strength in best), strict=True)
            for whole, column in zip(steps, columns, strict=True):
                whole[cue, : len(best)] = torch.tensor(column)
    return steps


class Judge(nn.Module):  # type: ignore[misc]  # PyTorch is not installed where mypy runs.
    """For the ends of a cue's paths, a logit for each kind of link."""

    def __init__(self, steps: Steps, vectors: Tensor, traits: Tensor) -> None:
        super().__init__()
        self.steps, self.vectors = steps, vectors
        self.inputs = torch.cat([6 * vectors, traits], 1)
        self.paths = nn.EmbeddingBag(STEP_KINDS**2, WIDTH, mode="sum")
        nn.init.normal_(self.paths.weight, std=0.1)
        self.cue, self.word = (nn.Linear(self.inputs.shape[1], 2 * WIDTH) for _ in range(2))
        self.figures = nn.Linear(4, WIDTH)
        self.out = nn.Sequential(
            nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, len(KINDS))
        )
        nn.init.constant_(self.out[-1].bias, -7)

    def forward(self, cues: Tensor, strengths: Tensor, known: Tensor) -> tuple[Tensor, Tensor]:
        """`strengths` are those of the cues' first steps. Words in `known` are not judged."""
        words, kinds, onward = (each[:, :SECOND_STEPS] for each in self.steps)
        middles, first = self.steps.words[cues], self.steps.kinds[cues]
        reached = words[middles].flatten(1)
        paths = (STEP_KINDS * first[:, :, None] + kinds[middles]).flatten(1)
        weights = (strengths[:, :, None] * onward[middles]).flatten(1)
        # Paths of mere association abound, and would crowd out the telling ones.
        loose = (first == KINDS["x"])[:, :, None] | (kinds[middles] == KINDS["x"])
        totals = torch.zeros(len(cues), SCANNED)
        totals.scatter_add_(1, reached, weights * (1 - 0.7 * loose.flatten(1)))
        total, ends = totals.scatter_(1, known, 0).topk(ENDS)

        places = torch.arange(1.0, ends.numel() + 1).view_as(ends)
        bags = totals.zero_().scatter_(1, ends, places).gather(1, reached).long() - 1
        kept = (bags >= 0) & (weights > 0)
        bags, order = bags[kept].sort()
        starts = torch.searchsorted(bags, torch.arange(ends.numel()))
        summed = self.paths(paths[kept][order], starts, weights[kept][order]).view(*ends.shape, -1)

        u, a = self.cue(self.inputs[cues])[:, None].chunk(2, 2)
        v, b = self.word(self.inputs[ends]).chunk(2, 2)
        cosines = (self.vectors[ends] * self.vectors[cues][:, None]).sum(2)
        degree = strengths.sum(1, keepdim=True).log1p().expand_as(total)
        figures = torch.stack([4 * cosines, (total + 0.01).log(), degree, (total > 0).float()], 2)
        hidden = summed / (1 + total[:, :, None]).sqrt() + u * v + a + b + self.figures(figures)
        return ends, self.out(hidden)


def padded(rows: list[list[int]]) -> Tensor:
    """Word 0 pads the rows, and so is never inferred."""
    width = 1 + max(map(len, rows))
    return torch.tensor([row + [0] * (width - len(row)) for row in rows])


def stated(table: Table, cue: int) -> list[int]:
    """The scanned words that a list joins to the cue, and the cue itself."""
    words = {cue, *(word for word, _, source in table[cue] if source != WORDNET)}
    return sorted(word for word in words if word < SCANNED)


def train(judge: Judge, table: Table, withheld: set[tuple[int, int]]) -> None:
    listed = {
        cue: [
            (word, KINDS[kind])
            for word, kind, source in row
            if source == LISTED and word < SCANNED and (cue, word) not in withheld
        ]
        for cue, row in table.items()
    }
    cues = torch.tensor([cue for cue, links in listed.items() if links and cue < SCANNED])
    batches = [some for _ in range(PASSES) for some in cues[torch.randperm(len(cues))].split(BATCH)]
    optimiser = torch.optim.AdamW(judge.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, len(batches), pct_start=0.1)
    for some in batches:
        hidden: list[list[tuple[int, int]]] = []
        known: list[list[int]] = []
        for cue in some.tolist():
            words = sorted({word for word, _ in listed[cue]})
            share = 1 if torch.rand(1) < WHOLLY_HIDDEN else HIDDEN
            draws = torch.rand(len(words)).tolist()
            gone = {word for word, draw in zip(words, draws, strict=True) if draw < share}
            hidden.append([link for link in listed[cue] if link[0] in gone])
            known.append([word for word in stated(table, cue) if word not in gone])
        words, kinds = (padded([[link[n] for link in row] for row in hidden]) for n in range(2))
        lost = (judge.steps.words[some][:, :, None] == words[:, None]).any(2)
        lost &= judge.steps.kinds[some] != NEAR
        ends, logits = judge(some, judge.steps.strengths[some] * ~lost, padded(known))
        found = (ends[:, :, None] == words[:, None]) & (words[:, None] > 0)
        binary_loss(logits, found.float() @ one_hot(kinds, len(KINDS)).float()).mul(100).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()


def inferred_links(
    table: Table,
    vectors: Matrix,
    traits: list[list[float]],
    cues: list[int],
    withheld: set[tuple[int, int]],
) -> Iterator[Fact]:
    """`vectors` must not have been fitted on the links, or they would give hidden ones away."""
    torch.manual_seed(1)
    points = torch.from_numpy(vectors)
    steps = steps_of(table, points, sorted({*cues, *range(SCANNED)}))
    judge = Judge(steps, points, torch.tensor(traits))
    train(judge, table, withheld)
    names = list(KINDS)
    with torch.no_grad():
        for some in torch.tensor(cues).split(BATCH):
            known = padded([stated(table, cue) for cue in some.tolist()])
            ends, logits = judge(some, steps.strengths[some], known)
            chances = logits.sigmoid()
            # A question asks for one kind, so each kind's best count, and a word has one kind.
            chances[:, :, KINDS["x"]] = 0
            standing = chances / (chances.amax(1, keepdim=True) + HALF_STRENGTH).sqrt()
            standing *= standing == standing.amax(2, keepdim=True)
            best, places = standing.topk(MOST_OF_A_KIND, 1)
            _, chosen = best.flatten(1).topk(MOST)
            places, kinds = places.flatten(1).gather(1, chosen), chosen % len(KINDS)
            chance = chances.flatten(1).gather(1, places * len(KINDS) + kinds)
            strengths = chance / (chance + HALF_STRENGTH)
            rows = (each.tolist() for each in (some, ends.gather(1, places), kinds, strengths))
            for cue, *columns in zip(*rows, strict=True):
                for word, kind, strength in zip(*columns, strict=True):
                    yield cue, word, names[kind], INDIRECT, strength
