"""Writes expected.json: simulated data, and what SciPy makes of them.

python tests/web/statistics/expected.py > tests/web/statistics/expected.json
"""

import itertools
import json

import numpy as np
from scipy import optimize, special, stats

random = np.random.default_rng(1)
people, items = 8, 12

truth = random.uniform(1.5, 6.5, items)
ratings = np.clip(np.rint(truth + random.normal(0, 1.4, (people, items))), 1, 7)
means = ratings.mean(axis=0)
intervals = stats.ttest_1samp(ratings, 0).confidence_interval()
halves = [list(half) for half in itertools.combinations(range(people), people // 2)]
between = np.mean(
    [
        stats.pearsonr(ratings[half].mean(0), np.delete(ratings, half, 0).mean(0)).statistic
        for half in halves
    ]
)
scores = np.round(truth + random.normal(0, 1, items))

times = np.rint(random.lognormal(7, 0.3, (people, items)))
times[0, 0], times[1, 1], times[2, 2] = 9000, 120, 7000
correct = random.random((people, items)) < 0.85
correct[0, 0] = correct[1, 1] = True
kept = np.where(correct & (times >= 200), times, np.nan)
kept[np.abs(stats.zscore(kept, axis=1, ddof=1, nan_policy="omit")) > 2.5] = np.nan
by_person = np.nanmean(kept[:, :6], axis=1)

utilities = np.round(random.normal(0, 0.2, (20, 5)), 3)
counts = np.array(
    [random.multinomial(40, 0.85 * special.softmax(row / 0.1) + 0.15 / 5) for row in utilities]
)


def cost(temperature: float, lapse: float) -> float:
    shares = (1 - lapse) * special.softmax(utilities / temperature, axis=1) + lapse / 5
    return -float(np.sum(counts * np.log(shares)))


fit = optimize.minimize(
    lambda x: cost(*x), [0.3, 0.3], method="Nelder-Mead", options={"xatol": 1e-8, "fatol": 1e-10}
)

expected = {
    "ratings": ratings.tolist(),
    "means": np.column_stack([means, intervals.low, intervals.high]).tolist(),
    "reliability": 2 * between / (1 + between),
    "scores": scores.tolist(),
    "pearson": stats.pearsonr(scores, means).statistic,
    "spearman": stats.spearmanr(scores, means).statistic,
    "times": times.tolist(),
    "correct": correct.astype(int).tolist(),
    "accuracy": correct.mean(axis=0).tolist(),
    "medianRt": np.nanmedian(np.where(correct, times, np.nan), axis=0).tolist(),
    "meanRt": np.nanmean(kept, axis=0).tolist(),
    "firstSixRt": [by_person.mean(), *stats.ttest_1samp(by_person, 0).confidence_interval()],
    "utilities": utilities.tolist(),
    "counts": counts.tolist(),
    "fit": {"temperature": fit.x[0], "lapse": fit.x[1], "logLikelihood": -fit.fun},
}
print(json.dumps(expected))
