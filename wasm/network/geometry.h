#pragma once

// Two views of the subjects' representations, which are the rows of `points`: a tree and a map.

#include <vector>

#include "common/matrix.h"

namespace relata::network {

// Average-linkage clustering on Euclidean distance, as (first, second, height) triples in
// SciPy's numbering: the points are 0 … n − 1, and merge i makes cluster n + i.
std::vector<float> cluster(const Matrix& points);

// The first two principal axes, as rows. Each points the way of its row in `before`, if there is
// one, so that a map of moving points does not flip.
Matrix mapAxes(const Matrix& points, const Matrix& before = {});

// The centred points along the axes, as (x, y) pairs.
std::vector<float> project(const Matrix& points, const Matrix& axes);

}  // namespace relata::network
