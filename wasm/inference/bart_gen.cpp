#include "inference/bart_gen.h"

#include "relations/pair_features.h"

namespace relata {
namespace {

// D's ranked features depend on the unknown D, so they are held at their values for d = c. Then
// ln sigmoid(z₀ + w·(d − c)) − |d − c|²/2σ² is greatest on the line d = c + t·w, where
// t = σ²·(1 − sigmoid(z₀ + t·|w|²)). The right side falls as t grows, so bisection finds t.
float distanceAlong(float logitAtCue, float squaredLength, float sigma2) {
  float low = 0;
  float high = sigma2;
  for (int step = 0; step < 48 && high - low > 1e-6F * high; ++step) {
    const float t = (low + high) / 2;
    (t < sigma2 * sigmoid(-logitAtCue - t * squaredLength) ? low : high) = t;
  }
  return (low + high) / 2;
}

}  // namespace

Vector generate(const RelationSet& relations, const Given& given, const Vector& cue,
                const BartSettings& settings) {
  Vector shares = Vector::Zero(relations.directedCount());
  if (given.named()) {
    shares[given.relation] = 1;
  } else {
    shares =
        relationVector(relations.probabilities(given.a.vector, given.b.vector), settings.power);
    shares /= shares.sum();
  }
  const Vector logits = relations.logits(cue, cue);
  Vector point = kWordLength * cue;
  for (Directed relation = 0; relation < shares.size(); ++relation) {
    if (shares[relation] == 0) continue;
    const auto weights = relations.roleWeights(relation);
    const float t = distanceAlong(logits[relation], weights.squaredNorm(), settings.sigma2);
    point += shares[relation] * t * weights;
  }
  return point;
}

Vector judge(const RelationSet& relations, const Given& given, std::span<const TermPair> pairs,
             float power) {
  const auto vectorOf = [&](const Term& first, const Term& second) {
    return relationVector(relations.probabilities(first.vector, second.vector), power);
  };
  const Vector source = given.named() ? Vector() : vectorOf(given.a, given.b);
  Vector scores(pairs.size());
  for (Index i = 0; i < scores.size(); ++i) {
    const auto& [first, second] = pairs[i];
    scores[i] = given.named() ? relations.probability(given.relation, first.vector, second.vector)
                              : cosine(source, vectorOf(first, second));
  }
  return scores;
}

}  // namespace relata
