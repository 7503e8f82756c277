#include <cmath>
#include <limits>
#include <numeric>

#include "mapping/mapping.h"

namespace relata {
namespace {

// The precision of a Gaussian prior on each weight.
constexpr float kRidge = 0.3F;

// Returns one example's negative log likelihood, and adds its gradient and curvature. With f a
// mapping's features less the intended one's, they are the mean and the covariance of f.
float addExample(const Pack& pack, const MappingExample& example, std::span<const int> features,
                 const Vector& weights, Vector& gradient, Matrix& curvature) {
  const Index count = std::ssize(features);
  const std::vector<int> pins(example.source.size(), kUnpinned);
  Assignment identity(pins.size());
  std::iota(identity.begin(), identity.end(), 0);
  const auto matchingFor = [&](const Vector& some) -> Matching {
    return OpenMatching(compareSystems(pack, example.source, example.target, toList(some)), pins);
  };
  std::vector<Matching> parts;
  Vector intended(count);
  for (Index i = 0; i < count; ++i) {
    Vector only = Vector::Zero(kMappingFeatures);
    only[features[i]] = 1;
    intended[i] = parts.emplace_back(matchingFor(only)).score(identity);
  }

  const Matching matching = matchingFor(weights);
  const Assignment best = bestAssignment(matching);
  float total = 0;
  Vector f(count);
  Vector sum = Vector::Zero(count);
  Matrix squares = Matrix::Zero(count, count);
  visitLikely(matching, best, [&](const Assignment& assignment, float weight) {
    total += weight;
    for (Index i = 0; i < count; ++i) {
      f[i] = parts[i].score(assignment) - intended[i];
      sum[i] += weight * f[i];
      for (Index j = 0; j <= i; ++j) squares(j, i) = squares(i, j) += weight * f[i] * f[j];
    }
  });
  for (Index i = 0; i < count; ++i) {
    gradient[i] += sum[i] / total;
    for (Index j = 0; j < count; ++j) {
      curvature(i, j) += (squares(i, j) - sum[i] * sum[j] / total) / total;
    }
  }
  return std::log(total) + matching.score(best) - matching.score(identity);
}

}  // namespace

// Newton's method on a convex objective. A step that raises it is halved.
Vector fitMapping(const Pack& pack, std::span<const MappingExample> examples,
                  std::span<const int> features) {
  constexpr int kMostSteps = 40;
  constexpr float kSettled = 0.01F;
  const Index count = std::ssize(features);
  Vector weights = Vector::Zero(kMappingFeatures);
  Vector step;
  float lowest = std::numeric_limits<float>::infinity();
  for (int done = 0; done < kMostSteps; ++done) {
    float loss = kRidge / 2 * weights.squaredNorm();
    Vector gradient(count);
    Matrix curvature = Matrix::Zero(count, count);
    for (Index i = 0; i < count; ++i) {
      gradient[i] = kRidge * weights[features[i]];
      curvature(i, i) = kRidge;
    }
    for (const MappingExample& example : examples) {
      loss += addExample(pack, example, features, weights, gradient, curvature);
    }
    const bool better = loss < lowest;
    if (better) {
      lowest = loss;
      const Matrix root = inverseRoot(curvature);
      step = transposedTimes(root, times(root, gradient));
    } else {
      step /= 2;
    }
    for (Index i = 0; i < count; ++i) weights[features[i]] += better ? -step[i] : step[i];
    if (step.norm() < kSettled) break;
  }
  return weights;
}

}  // namespace relata
