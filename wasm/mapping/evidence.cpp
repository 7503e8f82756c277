#include "mapping/evidence.h"

#include <algorithm>
#include <cmath>

namespace relata {
namespace {

constexpr int kSynonym = kindNamed("syn");
constexpr int kContrast = kindNamed("ant");

// A feature of two words as it is judged from concept i of `from` toward each of `to`.
Vector judge(const Pack& pack, const System& from, Index i, const System& to, int feature) {
  const Matrix& others = to.descriptions[kWordCosine];
  Matrix table;
  if (feature == kNearestKin) table = productTransposed(others, from.kin[i]);
  if (feature == kGuessedSynonymy) {
    table = pack.trained().guesser.guess(from.kin[i].topRows(1), others).kinds;
  }
  Vector values = Vector::Zero(to.size());
  for (Index j = 0; j < to.size(); ++j) {
    if (feature == kNearestKin) values[j] = table.row(j).maxCoeff();
    if (feature == kGuessedSynonymy) values[j] = std::sqrt(table(j, kSynonym));
    if (table.size() > 0) continue;
    for (const Link& link : from.links[i]) {
      const bool counts =
          feature == kKinLink ? link.about().role == LinkRole::kKinship : link.kind == kContrast;
      if (counts && link.word == to.words[j]) values[j] = std::max(values[j], link.strength());
    }
  }
  return values;
}

}  // namespace

Matrix compareBy(const Pack& pack, const System& source, const System& target, int feature) {
  if (feature == kPrecedent || feature == kForetold) {
    const Recalled& here = source.recalled;
    const Recalled& there = target.recalled;
    if (here.partners.size() == 0 || there.partners.size() == 0) return {};
    if (feature == kPrecedent) return precedentFor(here, there);
    Matrix values = productTransposed(here.partners, target.descriptions[kWordCosine]);
    values += productTransposed(source.descriptions[kWordCosine], there.partners);
    return values /= 2;
  }
  if (feature >= kWordCosine) {
    const Matrix& here = source.descriptions[feature];
    const Matrix& there = target.descriptions[feature];
    return here.size() > 0 && there.size() > 0 ? productTransposed(here, there) : Matrix();
  }
  if (source.kin.empty() || target.kin.empty()) return {};
  // The mean of the two ways.
  Matrix values(source.size(), target.size());
  for (Index i = 0; i < source.size(); ++i) values.row(i) = judge(pack, source, i, target, feature);
  for (Index j = 0; j < target.size(); ++j) {
    const Vector back = judge(pack, target, j, source, feature);
    for (Index i = 0; i < source.size(); ++i) values(i, j) = (values(i, j) + back[i]) / 2;
  }
  return values;
}

Affinity compareSystems(const Pack& pack, const System& source, const System& target,
                        std::span<const float> weights) {
  Affinity affinity{Matrix::Zero(source.size(), target.size()),
                    Matrix::Zero(source.size() * source.size(), target.size() * target.size())};
  for (int feature = 0; feature < kMappingFeatures; ++feature) {
    if (weights[feature] == 0) continue;
    const Matrix values = compareBy(pack, source, target, feature);
    if (values.size() == 0) continue;
    (feature < kConceptFeatures ? affinity.concepts : affinity.pairs) += weights[feature] * values;
  }
  return affinity;
}

}  // namespace relata
