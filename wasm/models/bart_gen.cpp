#include "models/bart_gen.h"

#include <algorithm>
#include <stdexcept>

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

// `analog` is equation 2 for A:B, and `logits` are those of the cue paired with itself.
Vector generateFrom(const RelationSet& relations, const Given& given, const Vector& cue,
                    const BartSettings& settings, const Vector& analog, const Vector& logits) {
  Vector shares = Vector::Zero(relations.directedCount());
  if (given.named()) {
    if (given.relation >= shares.size()) throw std::out_of_range("No such relation.");
    shares[given.relation] = 1;
  } else {
    shares = relationVector(analog, settings.power);
    shares /= shares.sum();
  }
  Vector point = kWordLength * cue;
  for (Directed relation = 0; relation < shares.size(); ++relation) {
    if (shares[relation] == 0) continue;
    const auto weights = relations.roleWeights(relation);
    const float t = distanceAlong(logits[relation], weights.squaredNorm(), settings.sigma2);
    point += shares[relation] * t * weights;
  }
  return point;
}

}  // namespace

Vector generate(const RelationSet& relations, const Given& given, const Vector& cue,
                const BartSettings& settings) {
  const Vector analog =
      given.named() ? Vector() : relations.probabilities(given.a.vector, given.b.vector);
  return generateFrom(relations, given, cue, settings, analog, relations.logits(cue, cue));
}

// While the vocabulary is being ranked, the cue is the question's own.
Vector BartGen::point(const Pack& pack, const Question& question, const Vector& cue) const {
  SharedWork* work = question.work;
  if (work == nullptr) return generate(pack.relations, question.given, cue, question.settings);
  Vector& kept = work->pointAt(question.settings);
  if (kept.size() == 0) {
    kept = generateFrom(pack.relations, question.given, cue, question.settings, work->analog(),
                        work->cueLogits());
  }
  return kept;
}

Vector judge(const RelationSet& relations, const Given& given, std::span<const TermPair> pairs,
             float power) {
  const auto vectorOf = [&](const Vector& first, const Vector& second) {
    return relationVector(relations.probabilities(first, second), power);
  };
  const Vector source = given.named() ? Vector() : vectorOf(given.a.vector, given.b.vector);
  return scoreEach(pairs, [&](const Vector& first, const Vector& second) {
    return given.named() ? relations.probability(given.relation, first, second)
                         : cosine(source, vectorOf(first, second));
  });
}

Vector BartGenTest::scoreOptions(const Pack& pack, const Question& question,
                                 std::span<const Term> options) const {
  std::vector<TermPair> pairs;
  for (const Term& option : options) pairs.push_back({question.cue, option});
  return scorePairs(pack, question, pairs, true);
}

// The words after the tested ones keep their order; their cosines are lowered by 1 to show it.
Ranking BartGenTest::rank(const Pack& pack, const Question& question, const Filter& filter, int top,
                          std::span<const WordId> rankOf) const {
  constexpr int kTested = 20;
  Ranking ranking = BartGen::rank(pack, question, filter, std::max(top, kTested), rankOf);
  std::vector<WordId> tested;
  for (Scored& each : ranking.head) {
    if (tested.size() < kTested) tested.push_back(each.word);
    each.score -= 1;
  }
  Vector fits(tested.size());
  if (question.given.named()) {
    for (Index i = 0; i < fits.size(); ++i) {
      fits[i] = pack.relations.probability(question.given.relation, question.cue.vector,
                                           pack.lexicon->vector(tested[i]));
    }
  } else {
    const float power = question.settings.power;
    const Vector source = relata::relationVector(question.work->analog(), power);
    const Matrix pairs = question.work->withCue(tested);
    for (Index i = 0; i < fits.size(); ++i)
      fits[i] = cosine(source, relata::relationVector(pairs.row(i), power));
  }
  for (Index i = 0; i < fits.size(); ++i) ranking.head[i].score = fits[i];
  std::sort(ranking.head.begin(), ranking.head.begin() + fits.size());
  return ranking;
}

Matrix projectPath(const Pack& pack, const Question& question, std::span<const Term> words) {
  const Vector& cue = question.cue.vector;
  const Vector prediction = unit(generate(pack.relations, question.given, cue, question.settings));
  Matrix points(2 + words.size(), cue.size());
  points.row(0) = cue;
  points.row(1) = prediction;
  for (Index i = 0; i < std::ssize(words); ++i) points.row(2 + i) = words[i].vector;

  Matrix plane(points.rows(), 3);
  plane.col(2) = times(points, prediction);
  const Vector along = unit(prediction - cue);
  for (auto point : points.rowwise()) point -= cue.transpose();
  plane.col(0) = times(points, along);
  for (auto point : points.rowwise()) point -= point.dot(along) * along.transpose();
  // Centred, or the axis would only tell all the words from the cue.
  Matrix spread = points.bottomRows(std::ssize(words));
  if (!words.empty()) spread.rowwise() -= spread.colwise().mean().eval();
  plane.col(1) = times(points, principalAxes(spread, 1).row(0));
  return plane;
}

}  // namespace relata
