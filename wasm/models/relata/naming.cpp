#include "models/relata/naming.h"

#include <cmath>
#include <stdexcept>

namespace relata {

Matrix namingRows(const Knowledge& knowledge, const RelationSet& relations,
                  const Descriptions& profiles, const TermPair& pair) {
  const Index count = relations.directedCount();
  if (profiles.columns.rows() < count) throw std::logic_error("The profiles are not loaded.");
  const auto kindsOf = [](const auto& columns) -> Vector {
    return unit(columns.segment(kListedKinds, kKinds) + columns.segment(kOtherKinds, kKinds));
  };
  const auto logOf = [](float root) { return std::log(root + 0.01F); };
  Matrix rows = Matrix::Zero(count + 1, kNamingColumns);
  rows.col(kByBart).head(count) = relations.dampedLogits(pair.first.vector, pair.second.vector);
  auto none = rows.row(count);
  none[kNoneBias] = 1;
  // Read backwards, the pair is set against each relation's converse.
  for (const int backwards : {0, 1}) {
    const Descriptions own = backwards == 0 ? knowledge.describe(pair.first, pair.second)
                                            : knowledge.describe(pair.second, pair.first);
    const auto columns = own.columns.row(0);
    const Vector kinds = kindsOf(columns);
    for (Directed relation = 0; relation < count; ++relation) {
      const Index other = relation ^ backwards;
      const auto usual = profiles.columns.row(other);
      auto row = rows.row(relation);
      row[kByLinks] += kinds.dot(kindsOf(usual));
      row[kByGuess] += own.hidden.row(0).dot(profiles.hidden.row(other));
      const Index forms = kPairColumns - kFirstPart;
      row[kByForm] -= (columns.tail(forms) - usual.tail(forms)).squaredNorm() / 4;
      row[kByCloseness] -= std::abs(columns[kCosine] - usual[kCosine]);
      if (own.codes.size() == 0) continue;
      const auto code = profiles.codes.row(other);
      row[kByEmbedding] += embeddingCosine(own.codes.row(0), code);
      row[kByEncodedKinds] += own.codes.row(0).head(kKinds).dot(code.head(kKinds));
    }
    none[kNoneByGuess] += logOf(columns[kGuessedKinds + kNoLink]) / 2;
    if (own.codes.size() > 0) none[kNoneByEncoder] += logOf(own.codes(0, kNoLink)) / 2;
    none[kNoneByCosine] += columns[kCosine];
    none[kNoneByLinks] += columns.segment(kSources, kLinkSources).maxCoeff();
  }
  return rows;
}

// Round figures near those that a fit without an encoder gives.
Vector usualNamingWeights() {
  Vector weights = Vector::Zero(kNamingColumns);
  weights[kByLinks] = 1.2F;
  weights[kByGuess] = 4;
  weights[kByBart] = 0.6F;
  weights[kByForm] = weights[kByCloseness] = 0.7F;
  weights[kNoneBias] = 7;
  weights[kNoneByGuess] = 1.5F;
  weights[kNoneByCosine] = -1.5F;
  weights[kNoneByLinks] = -2;
  return weights;
}

// Newton's method. With p the softmax and x̄ = Σ pᵢxᵢ, an example's gradient is x̄ − x[answer] and
// its Hessian Σ pᵢ(xᵢ − x̄)(xᵢ − x̄)ᵀ. A unit normal prior keeps unused columns where they started.
Vector fitNaming(std::span<const NamingExample> examples) {
  constexpr int kSteps = 16;
  constexpr float kLongestStep = 1.5F;
  const Vector start = usualNamingWeights();
  Vector weights = start;
  for (int step = 0; step < kSteps; ++step) {
    Vector gradient = weights - start;
    Matrix hessian = Matrix::Identity(kNamingColumns, kNamingColumns);
    for (const auto& [rows, answer] : examples) {
      const Vector shares = softmax(times(rows, weights)).cwiseMax(1e-12F);
      const Vector mean = transposedTimes(rows, shares);
      Matrix spread = rows;
      for (Index i = 0; i < rows.rows(); ++i)
        spread.row(i) = std::sqrt(shares[i]) * (rows.row(i) - mean.transpose());
      gradient += mean - rows.row(answer).transpose();
      hessian += transposedProduct(spread, spread);
    }
    const Matrix root = inverseRoot(hessian);
    const Vector move = transposedTimes(root, times(root, gradient));
    weights -= std::min(1.F, kLongestStep / move.norm()) * move;
  }
  return weights;
}

}  // namespace relata
