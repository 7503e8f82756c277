#include "network/geometry.h"

#include <cstddef>
#include <limits>
#include <numeric>

#include "common/algebra.h"

namespace relata::network {
namespace {

Matrix centred(Matrix points) {
  const Vector mean = transposedTimes(points, Vector::Ones(points.rows())) / points.rows();
  for (Index row = 0; row < points.rows(); ++row) points.row(row) -= mean;
  return points;
}

}  // namespace

std::vector<float> cluster(const Matrix& points) {
  const size_t count = points.rows();
  std::vector<float> distance;
  for (Index a = 0; a < points.rows(); ++a) {
    for (Index b = 0; b < points.rows(); ++b) {
      distance.push_back((points.row(a) - points.row(b)).norm());
    }
  }
  // A merged cluster takes its first member's row; the other row's size becomes zero.
  std::vector<float> size(count, 1);
  std::vector<float> name(count);
  std::iota(name.begin(), name.end(), 0.0F);
  std::vector<float> merges;
  for (size_t next = count; next + 1 < 2 * count; ++next) {
    size_t first = 0;
    size_t second = 0;
    float height = std::numeric_limits<float>::infinity();
    for (size_t a = 0; a < count; ++a) {
      for (size_t b = a + 1; b < count; ++b) {
        if (size[a] == 0 || size[b] == 0 || distance[a * count + b] >= height) continue;
        first = a;
        second = b;
        height = distance[a * count + b];
      }
    }
    for (const float value : {name[first], name[second], height}) merges.push_back(value);
    const float share = size[second] / (size[first] + size[second]);
    for (size_t other = 0; other < count; ++other) {
      float& joint = distance[first * count + other];
      joint += share * (distance[second * count + other] - joint);
      distance[other * count + first] = joint;
    }
    size[first] += size[second];
    size[second] = 0;
    name[first] = static_cast<float>(next);
  }
  return merges;
}

Matrix mapAxes(const Matrix& points, const Matrix& before) {
  const Matrix cloud = centred(points);
  Matrix scatter = transposedProduct(cloud, cloud);
  if (scatter.trace() > 0) scatter /= scatter.trace();
  // Its square has the same axes with variances further apart, so power iteration ends closer.
  Matrix axes = principalAxes(product(scatter, scatter), 2);
  for (Index axis = 0; axis < before.rows(); ++axis) {
    if (axes.row(axis).dot(before.row(axis)) < 0) axes.row(axis) *= -1;
  }
  return axes;
}

std::vector<float> project(const Matrix& points, const Matrix& axes) {
  return toList(productTransposed(centred(points), axes));
}

}  // namespace relata::network
