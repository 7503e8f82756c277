#pragma once

// BART's third stage: Bayesian logistic regression by the bound of Jaakkola and Jordan (2000).

#include "common/matrix.h"

namespace relata {

// A normal distribution over weights, with covariance I − (root·examples)ᵀ·(root·examples).
struct Posterior {
  Vector mean;
  Matrix examples;
  Matrix root;

  // Of the logit w·x.
  float variance(const Vector& x) const;
};

// The prior is N(priorMean, I).
Posterior fitBayesian(const Matrix& x, const Vector& y, const Vector& priorMean);

// ∫ sigmoid(z)·N(z; mean, variance) dz ≈ sigmoid(mean / damping(variance)) (MacKay 1992).
float damping(float variance);

}  // namespace relata
