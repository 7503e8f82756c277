#pragma once

// Two views of the subjects' representations: a cluster tree and a map.

#include <array>
#include <vector>

namespace relata::network {

using Point = std::vector<float>;
using Points = std::vector<Point>;

// Average-linkage clustering on Euclidean distance, as (first, second, height) triples in
// SciPy's numbering: the points are 0 … n − 1, and merge i makes cluster n + i.
std::vector<float> cluster(const Points& points);

using Axes = std::array<Point, 2>;

// The first two principal axes, by orthogonal iteration from `start`. Starting from the axes of
// a moment ago keeps their signs, so a map of moving points does not flip. Empty starts afresh.
Axes principalAxes(const Points& points, Axes start = {});

// The centred points along the axes, as (x, y) pairs.
std::vector<float> project(const Points& points, const Axes& axes);

}  // namespace relata::network
