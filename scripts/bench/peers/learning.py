"""Times scikit-learn on BART's second stage, on one thread.

Usage: learning.py FILE, which holds a list of lessons: {"pairs": [[a, b], …], "positives": n},
where a and b are unit vectors.
"""

import json
import sys
import time
import warnings
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

Array = NDArray[np.float64]

WORD_LENGTH = 3
L1_SHARE = 0.1
PENALTY_SHARE = 0.02
# scikit-learn gets the loosest tolerance that brings it, on average, this near the optimum.
NEAR = 0.01


class Problem:
    """As `select` in wasm/relations/relation.cpp poses it."""

    def __init__(self, pairs: Array, positives: int) -> None:
        raw = WORD_LENGTH * (pairs[:, 0] - pairs[:, 1])
        x = np.hstack([raw, np.sort(raw)])
        self.x = x - x.mean(0)
        self.y = (np.arange(len(x)) < positives).astype(float)
        pull = np.abs(self.x.T @ (self.y - self.y.mean())).max()
        self.penalty = PENALTY_SHARE * pull / (len(x) * L1_SHARE)

    def objective(self, split: Array) -> tuple[float, Array]:
        """With its gradient, for the weights' positive parts, negative parts and intercept."""
        plus, minus = np.split(split[:-1], 2)
        beta = plus - minus
        logits = self.x @ beta + split[-1]
        l1, l2 = self.penalty * L1_SHARE, self.penalty * (1 - L1_SHARE)
        loss = np.mean(np.logaddexp(0, logits) - self.y * logits)
        residual = expit(logits) - self.y
        slope = self.x.T @ residual / len(logits) + l2 * beta
        value = loss + l1 * split[:-1].sum() + l2 / 2 * beta @ beta
        return value, np.r_[l1 + slope, l1 - slope, residual.mean()]

    def optimum(self) -> float:
        size = 2 * self.x.shape[1]
        bounds = [(0, None)] * size + [(None, None)]
        return float(minimize(self.objective, np.zeros(size + 1), jac=True, bounds=bounds).fun)

    def fit(self, tolerance: float) -> tuple[float, float]:
        """scikit-learn's objective, and the seconds of processor time that it took."""
        model = LogisticRegression(
            solver="saga",
            l1_ratio=L1_SHARE,
            C=1 / (len(self.y) * self.penalty),
            tol=tolerance,
            max_iter=100_000,
            random_state=1,
        )
        # Before version 1.8, l1_ratio alone does not choose the elastic net.
        if model.get_params().get("penalty") == "l2":
            model.set_params(penalty="elasticnet")
        x = self.x.astype(np.float32)
        start = time.process_time()
        model.fit(x, self.y)
        seconds = time.process_time() - start
        beta = model.coef_[0]
        split = np.r_[np.maximum(beta, 0), np.maximum(-beta, 0), model.intercept_]
        return self.objective(split)[0], seconds


def main() -> None:
    warnings.simplefilter("ignore")
    lessons = json.loads(Path(sys.argv[1]).read_text())
    problems = [Problem(np.array(each["pairs"]), each["positives"]) for each in lessons]
    optima = np.array([problem.optimum() for problem in problems])
    for tolerance in (3e-2, 1e-2, 3e-3, 1e-3, 3e-4, 1e-4, 3e-5, 1e-5):
        objectives, seconds = np.array([problem.fit(tolerance) for problem in problems]).T
        gap = float(np.mean(objectives / optima - 1))
        if gap < NEAR:
            break
    print(json.dumps({"ms": 1000 * seconds.sum(), "gap": gap}))


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
