#pragma once

// BART's second stage.

#include "common/matrix.h"

namespace relata {

struct LinearModel {
  Vector weights;
  float intercept = 0;
};

// The smallest λ at which every weight is zero.
float largestPenalty(const Matrix& x, const Vector& y, float l1Share);

// Minimises mean log loss + λ·(l1Share·|β|₁ + (1 − l1Share)/2·|β|²), with a free intercept.
// `y` holds both zeros and ones, and l1Share is below 1.
LinearModel fitElasticNet(const Matrix& x, const Vector& y, float lambda, float l1Share);

}  // namespace relata
