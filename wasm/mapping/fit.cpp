#include "mapping/fit.h"

#include <cmath>
#include <limits>

#include "mapping/mapping.h"

namespace relata {
namespace {

// Returns one choice's negative log likelihood, and adds its gradient and curvature: the mean of
// the features less the chosen option's, and their covariance.
float addChoice(const Matrix& options, const Vector& weights, Vector& gradient, Matrix& curvature) {
  const Vector scores = times(options, weights);
  const Vector shares = softmax(scores);
  const Vector mean = transposedTimes(options, shares);
  Matrix spread = options;
  Index best = 0;
  for (Index row = 0; row < options.rows(); ++row) {
    const float root = std::sqrt(shares[row]);
    for (Index k = 0; k < options.cols(); ++k) spread(row, k) = root * (options(row, k) - mean[k]);
    if (shares[row] > shares[best]) best = row;
  }
  for (Index k = 0; k < options.cols(); ++k) gradient[k] += mean[k] - options(0, k);
  curvature += transposedProduct(spread, spread);
  return scores[best] - scores[0] - std::log(shares[best]);
}

}  // namespace

Matrix mappingOptions(const Pack& pack, const System& source, const System& target) {
  const std::vector<int> pins(source.size(), kUnpinned);
  Index count = 1;
  for (Index i = 0; i < source.size(); ++i) count *= target.size() - i;
  Matrix options(count, kMappingFeatures);
  std::vector<float> only(kMappingFeatures);
  const OpenMatching even(compareSystems(pack, source, target, only), pins);
  for (int feature = 0; feature < kMappingFeatures; ++feature) {
    only[feature] = 1;
    const OpenMatching part(compareSystems(pack, source, target, only), pins);
    only[feature] = 0;
    Index row = 0;
    visitLikely(even, bestAssignment(even), [&](const Assignment& assignment, float /*weight*/) {
      options(row++, feature) = part.score(assignment);
    });
  }
  return options;
}

// Newton's method on a convex objective. A step that raises it is halved.
Vector fitChoices(std::span<const Matrix> choices, float ridge) {
  constexpr int kMostSteps = 40;
  constexpr float kSettled = 0.01F;
  const Index count = choices[0].cols();
  Vector weights = Vector::Zero(count);
  Vector step;
  float lowest = std::numeric_limits<float>::infinity();
  for (int done = 0; done < kMostSteps; ++done) {
    float loss = ridge / 2 * weights.squaredNorm();
    Vector gradient = ridge * weights;
    Matrix curvature = Matrix::Zero(count, count);
    for (Index i = 0; i < count; ++i) curvature(i, i) = ridge;
    for (const Matrix& options : choices) loss += addChoice(options, weights, gradient, curvature);
    const bool better = loss < lowest;
    if (better) {
      lowest = loss;
      const Matrix root = inverseRoot(curvature);
      step = transposedTimes(root, times(root, gradient));
    } else {
      step /= 2;
    }
    for (Index i = 0; i < count; ++i) weights[i] += better ? -step[i] : step[i];
    if (step.norm() < kSettled) break;
  }
  return weights;
}

}  // namespace relata
