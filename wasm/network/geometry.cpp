#include "network/geometry.h"

#include <cmath>
#include <cstddef>
#include <limits>
#include <numeric>

#include "common/random.h"

// These lists are tiny, and plain loops add far less to the module than Eigen's solvers would.

namespace relata::network {
namespace {

float dot(const Point& a, const Point& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

void addScaled(Point& to, float scale, const Point& from) {
  for (size_t k = 0; k < to.size(); ++k) to[k] += scale * from[k];
}

Points centred(Points points) {
  Point sum(points[0].size());
  for (const Point& point : points) addScaled(sum, 1, point);
  for (Point& point : points) addScaled(point, -1 / static_cast<float>(points.size()), sum);
  return points;
}

}  // namespace

std::vector<float> cluster(const Points& points) {
  const size_t count = points.size();
  std::vector<float> distance(count * count);
  for (size_t a = 0; a < count; ++a) {
    for (size_t b = 0; b < count; ++b) {
      Point difference = points[a];
      addScaled(difference, -1, points[b]);
      distance[a * count + b] = std::sqrt(dot(difference, difference));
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

Axes principalAxes(const Points& points, Axes start) {
  // Convergence is slow only between axes of almost equal variance, where either serves.
  constexpr int kIterations = 60;
  // Below this share of the total variance, what is left is rounding error.
  constexpr float kFlat = 1e-5F;
  const Points cloud = centred(points);
  const size_t dimensions = cloud[0].size();
  float total = 0;
  for (const Point& point : cloud) total += dot(point, point);

  Random random(0);
  for (size_t index = 0; index < start.size(); ++index) {
    Point& axis = start[index];
    if (dot(axis, axis) == 0) {
      axis.resize(dimensions);
      for (float& value : axis) value = random.uniform() - 0.5F;
    }
    for (int iteration = 0; iteration < kIterations; ++iteration) {
      Point next(dimensions);
      for (const Point& point : cloud) addScaled(next, dot(point, axis), point);
      if (index == 1) addScaled(next, -dot(next, start[0]), start[0]);
      const float length = std::sqrt(dot(next, next));
      axis.assign(dimensions, 0);
      if (length > kFlat * total) addScaled(axis, 1 / length, next);
    }
  }
  return start;
}

std::vector<float> project(const Points& points, const Axes& axes) {
  std::vector<float> places;
  for (const Point& point : centred(points)) {
    for (const Point& axis : axes) places.push_back(dot(point, axis));
  }
  return places;
}

}  // namespace relata::network
