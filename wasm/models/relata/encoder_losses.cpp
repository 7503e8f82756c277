#include "models/relata/encoder_losses.h"

#include <cmath>

namespace relata {

float softmaxLoss(const MatrixView& logits, const Matrix& targets, float weight, Block atLogits) {
  const auto count = static_cast<float>(logits.rows());
  float total = 0;
  for (Index i = 0; i < logits.rows(); ++i) {
    // The floor keeps denormal numbers, which are slow, out of the products that follow.
    const Vector predicted = softmax(logits.row(i)).cwiseMax(1e-12F);
    const Vector target = targets.row(i) / targets.row(i).sum();
    for (Index j = 0; j < target.size(); ++j) {
      if (target[j] > 0) total -= target[j] * std::log(predicted[j]);
    }
    atLogits.row(i) += weight / count * (predicted - target);
  }
  return total / count;
}

float partnerLoss(const MatrixView& embeddings, const Matrix& targets, float weight,
                  Block atEmbeddings) {
  constexpr float kLogitsPerCosine = 10;
  const Index half = embeddings.rows() / 2;
  Matrix units = embeddings;
  for (auto row : units.rowwise()) row = unit(row);
  Matrix atUnits = Matrix::Zero(units.rows(), units.cols());
  float total = 0;
  for (const Index from : {Index{0}, half}) {
    const auto seekers = units.middleRows(from, half);
    const auto partners = units.middleRows(half - from, half);
    Matrix atCosines = Matrix::Zero(half, half);
    total += softmaxLoss(Matrix(kLogitsPerCosine * productTransposed(seekers, partners)), targets,
                         weight * kLogitsPerCosine / 2, atCosines);
    atUnits.middleRows(from, half) += product(atCosines, partners);
    atUnits.middleRows(half - from, half) += transposedProduct(atCosines, seekers);
  }
  // For u = e/|e|, a gradient g at u is (g − u·(u·g))/|e| at e.
  for (Index i = 0; i < units.rows(); ++i) {
    atEmbeddings.row(i) += (atUnits.row(i) - units.row(i).dot(atUnits.row(i)) * units.row(i)) /
                           embeddings.row(i).norm();
  }
  return total / 2;
}

}  // namespace relata
