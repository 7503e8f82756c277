// There are far fewer examples than features, so this takes Newton steps on the dual, whose
// variables are the residuals θ = y − p:
//
//   minimise  Σ [p·ln p + (1 − p)·ln(1 − p)] + n·λ₂/2·|β(θ)|²   subject to  Σθ = 0,
//   where     β(θ) = soft(Xᵀθ/n, λ₁)/λ₂.
//
// The intercept is the constraint's multiplier.

#include "relations/elastic_net.h"

#include <algorithm>
#include <cmath>

#include "common/algebra.h"

namespace relata {
namespace {

struct Dual {
  const Matrix& x;
  // +1 or −1. The variables are kept as |θ| = side·θ, which stays precise when p is near 1.
  Vector side;
  float l1;
  float l2;

  float count() const { return static_cast<float>(x.rows()); }

  Vector weights(const Vector& misfit) const {
    const Eigen::ArrayXf pull = transposedTimes(x, side.cwiseProduct(misfit)) / count();
    return (pull - pull.min(l1).max(-l1)) / l2;
  }

  double objective(const Vector& misfit) const {
    double sum = count() * l2 / 2 * weights(misfit).squaredNorm();
    for (const double m : misfit) sum += m * std::log(m) + (1 - m) * std::log1p(-m);
    return sum;
  }
};

// The Hessian needs XXᵀ over the columns with a weight. Few join or leave them after the first
// steps, so only the change is computed. Its rounding bends the steps, but not the optimum.
class ActiveGram {
 public:
  explicit ActiveGram(const Matrix& x)
      : x_(x), active_(x.cols()), sum_(Matrix::Zero(x.rows(), x.rows())) {}

  const Matrix& at(const Vector& beta) {
    for (const bool joining : {true, false}) {
      std::vector<Index> changed;
      for (Index column = 0; column < x_.cols(); ++column) {
        if (active_[column] == joining || (beta[column] != 0) != joining) continue;
        active_[column] = joining;
        changed.push_back(column);
      }
      if (!changed.empty()) sum_ += (joining ? 1.F : -1.F) * gram(pickColumns(x_, changed));
    }
    return sum_;
  }

 private:
  const Matrix& x_;
  std::vector<bool> active_;
  Matrix sum_;
};

}  // namespace

float largestPenalty(const Matrix& x, const Vector& y, float l1Share) {
  const Vector pull = transposedTimes(x, y.array() - y.mean());
  return pull.cwiseAbs().maxCoeff() / (static_cast<float>(x.rows()) * l1Share);
}

LinearModel fitElasticNet(const Matrix& x, const Vector& y, float lambda, float l1Share) {
  constexpr int kMostSteps = 100;
  // In logits.
  constexpr float kTolerance = 1e-3F;
  const Dual dual{x, 2 * y.array() - 1, lambda * l1Share, lambda * (1 - l1Share)};

  Vector misfit = 0.1F * (y.array() - y.mean()).abs();
  LinearModel model;
  ActiveGram active(x);
  for (int step = 0; step < kMostSteps; ++step) {
    model.weights = dual.weights(misfit);
    const Vector logits = dual.side.array() * ((1 - misfit.array()) / misfit.array()).log();
    const Vector gradient = times(x, model.weights) - logits;

    Matrix hessian = active.at(model.weights) / (dual.count() * dual.l2);
    hessian.diagonal().array() += 1 / (misfit.array() * (1 - misfit.array()));
    const Matrix root = inverseRoot(hessian);
    const Vector ones = times(root, Vector::Ones(y.size()));
    const Vector slope = times(root, gradient);
    model.intercept = -ones.dot(slope) / ones.squaredNorm();
    if ((gradient.array() + model.intercept).abs().maxCoeff() < kTolerance) break;

    const Vector whitened = slope + model.intercept * ones;
    const Vector move = -dual.side.cwiseProduct(transposedTimes(root, whitened));
    float length = 1;
    for (Index i = 0; i < move.size(); ++i) {
      const float room = move[i] < 0 ? misfit[i] : 1 - misfit[i];
      length = std::min(length, 0.95F * room / std::abs(move[i]));
    }
    // Close to the optimum the objective's rounding hides the gain, and full steps are safe.
    if (whitened.squaredNorm() > 1e-3F) {
      const double before = dual.objective(misfit);
      while (length > 1e-6F && dual.objective(misfit + length * move) > before) length /= 2;
    }
    misfit += length * move;
  }
  return model;
}

}  // namespace relata
