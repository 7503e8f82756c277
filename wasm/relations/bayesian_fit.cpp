// Given one ξ for each example, the bound is a normal likelihood: example i observes its logit as
// (yᵢ − ½)·sᵢ with variance sᵢ = 2ξᵢ/tanh(ξᵢ/2). With M = XXᵀ + diag(s), the posterior is
//
//   mean = μ₀ + Xᵀα,  α = M⁻¹(observed − Xμ₀),   covariance = I − XᵀM⁻¹X,
//
// and the best ξᵢ² is the posterior mean of the squared logit.

#include "relations/bayesian_fit.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "common/algebra.h"

namespace relata {
namespace {

class Bound {
 public:
  Bound(const Matrix& x, const Vector& y, const Vector& priorMean)
      : gram_(gram(x)), target_(y.array() - 0.5F), prior_(times(x, priorMean)) {}

  // Fits the posterior for these ξ, and returns the best ξ for it.
  Vector update(const Vector& xi) {
    const Eigen::ArrayXf noise = 2 * xi.array() / (xi.array() / 2).tanh();
    Matrix m = gram_;
    m.diagonal() += noise.matrix();
    root = inverseRoot(m);
    const Vector observed = target_.array() * noise;
    alpha = transposedTimes(root, times(root, observed - prior_));
    const Eigen::ArrayXf mean = observed.array() - noise * alpha.array();
    const Eigen::ArrayXf inverseDiagonal = root.colwise().squaredNorm().transpose();
    const Eigen::ArrayXf variance = noise * (1 - noise * inverseDiagonal);
    return (mean.square() + variance).max(1e-6F).sqrt();
  }

  // M⁻¹ = rootᵀ·root
  Matrix root;
  Vector alpha;

 private:
  Matrix gram_;
  Vector target_;
  Vector prior_;
};

}  // namespace

float Posterior::variance(const Vector& x) const {
  return x.squaredNorm() - times(root, times(examples, x)).squaredNorm();
}

// Plain updates creep when the classes are separable, so each two are extrapolated
// (SQUAREM: Varadhan and Roland 2008).
Posterior fitBayesian(const Matrix& x, const Vector& y, const Vector& priorMean) {
  constexpr int kMostRounds = 60;
  constexpr float kTolerance = 1e-4F;
  Bound bound(x, y, priorMean);
  Vector xi = bound.update(Vector::Constant(y.size(), 8));
  for (int round = 0; round < kMostRounds; ++round) {
    const Vector once = bound.update(xi);
    const Vector change = once - xi;
    if (change.norm() < kTolerance * xi.norm()) break;
    const Vector bend = bound.update(once) - once - change;
    const float reach = std::clamp(change.norm() / (bend.norm() + 1e-12F), 1.F, 64.F);
    xi = bound.update((xi + 2 * reach * change + reach * reach * bend).cwiseMax(xi / 4));
  }
  return {priorMean + transposedTimes(x, bound.alpha), x, bound.root};
}

float damping(float variance) { return std::sqrt(1 + std::numbers::pi_v<float> / 8 * variance); }

}  // namespace relata
