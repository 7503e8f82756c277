#include "mapping/mapping.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "mapping/fit.h"
#include "toy_pack.h"

namespace relata {
namespace {

std::vector<Term> termsOf(const Pack& pack, const std::vector<WordId>& words) {
  std::vector<Term> terms;
  terms.reserve(words.size());
  for (const WordId word : words) terms.push_back(termOf(*pack.lexicon, word));
  return terms;
}

// Pair scores twice as spread as concept scores make a rugged landscape.
Affinity randomAffinity(int sources, int targets, Random& random) {
  Affinity affinity{Matrix(sources, targets), Matrix(sources * sources, targets * targets)};
  for (float& value : affinity.concepts.reshaped()) value = random.normal();
  for (Index p = 0; p < affinity.pairs.rows(); ++p) {
    for (Index q = 0; q < affinity.pairs.cols(); ++q) {
      const bool same = p / sources == p % sources || q / targets == q % targets;
      affinity.pairs(p, q) = same ? 0 : 2 * random.normal();
    }
  }
  return affinity;
}

// The formula in mapping.h, term by term.
double scoreOf(const Affinity& affinity, const std::vector<int>& partners) {
  const Index sources = affinity.concepts.rows();
  const Index targets = affinity.concepts.cols();
  const Index matched = sources - std::ranges::count(partners, kNoPartner);
  double score = 0;
  for (Index i = 0; i < sources; ++i) {
    if (partners[i] == kNoPartner) continue;
    score += affinity.concepts(i, partners[i]);
    for (Index j = 0; j < sources; ++j) {
      if (j == i || partners[j] == kNoPartner) continue;
      score += affinity.pairs(i * sources + j, partners[i] * targets + partners[j]) /
               static_cast<double>(matched - 1);
    }
  }
  return score;
}

// Tries every order of the targets and blanks, and passes over those that break a pin.
Mapping bruteForce(const Affinity& affinity, const std::vector<int>& pins) {
  const Index sources = affinity.concepts.rows();
  const Index targets = affinity.concepts.cols();
  std::vector<int> order(std::max(sources - targets, std::ranges::count(pins, kNoPartner)),
                         kNoPartner);
  const Index blanks = std::ssize(order);
  for (int target = 0; target < targets; ++target) order.push_back(target);
  Mapping found{{}, Matrix::Zero(sources, targets)};
  double total = 0;
  double highest = 0;
  do {
    const std::vector<int> partners(order.begin(), order.begin() + sources);
    const auto kept = [](int pin, int partner) { return pin == kUnpinned || pin == partner; };
    if (std::ranges::count(partners, kNoPartner) != blanks) continue;
    if (!std::ranges::equal(pins, partners, kept)) continue;
    const double weight = std::exp(scoreOf(affinity, partners));
    total += weight;
    if (weight > highest) found.partners = partners;
    highest = std::max(highest, weight);
    for (Index i = 0; i < sources; ++i) {
      if (partners[i] >= 0) found.probabilities(i, partners[i]) += static_cast<float>(weight);
    }
  } while (std::next_permutation(order.begin(), order.end()));
  found.probabilities /= static_cast<float>(total);
  return found;
}

TEST(Mapping, AgreesWithBruteForceForEveryShapeAndPin) {
  Random random(1);
  for (int sources = 1; sources <= 5; ++sources) {
    for (int targets = 1; targets <= 5; ++targets) {
      for (const int pin : {kUnpinned, kNoPartner, targets - 1}) {
        const Affinity affinity = randomAffinity(sources, targets, random);
        std::vector<int> pins(sources, kUnpinned);
        pins[random.below(sources)] = pin;
        const Mapping found = mapSystems(affinity, pins);
        const Mapping expected = bruteForce(affinity, pins);
        EXPECT_EQ(found.partners, expected.partners);
        EXPECT_LT((found.probabilities - expected.probabilities).cwiseAbs().maxCoeff(), 1e-4);
        EXPECT_TRUE(found.exhaustive);
      }
    }
  }
}

TEST(Mapping, AnnealingFindsWhatEnumerationDoes) {
  Random random(2);
  for (const auto& [sources, targets] : {std::pair{8, 8}, {8, 8}, {7, 7}, {5, 9}, {9, 4}}) {
    const OpenMatching open(randomAffinity(sources, targets, random),
                            std::vector<int>(sources, kUnpinned));
    ASSERT_TRUE(open.enumerable());
    EXPECT_EQ(anneal(open), bestAssignment(open));
  }
}

TEST(Mapping, SamplingEstimatesTheExactProbabilities) {
  Random random(3);
  for (const int targets : {6, 8}) {
    const Affinity affinity = randomAffinity(6, targets, random);
    const std::vector<int> pins(6, kUnpinned);
    const OpenMatching open(affinity, pins);
    Matrix counts = Matrix::Zero(6, targets);
    sample(open, bestAssignment(open), [&](const Assignment& assignment, float weight) {
      for (int row = 0; row < 6; ++row) counts(row, assignment[row]) += weight;
    });
    const Matrix errors = counts / counts.row(0).sum() - mapSystems(affinity, pins).probabilities;
    // Some 3,000 correlated samples have a standard error of about 0.015.
    EXPECT_LT(errors.cwiseAbs().maxCoeff(), 0.06);
  }
}

TEST(Mapping, FindsAStructureOfTwentyFromItsPairsAlone) {
  constexpr int kSize = 20;
  Random random(4);
  std::vector<int> planted(kSize);
  std::iota(planted.begin(), planted.end(), 0);
  random.shuffle(planted);
  Matrix source = Matrix::Zero(Index{kSize} * kSize, 8);
  Matrix target = source;
  for (int i = 0; i < kSize; ++i) {
    for (int j = 0; j < kSize; ++j) {
      if (i == j) continue;
      source.row(i * kSize + j) = randomVector(random, 8);
      target.row(planted[i] * kSize + planted[j]) = source.row(i * kSize + j);
    }
  }
  const Mapping found = mapSystems({Matrix::Zero(kSize, kSize), productTransposed(source, target)},
                                   std::vector<int>(kSize, kUnpinned));
  EXPECT_FALSE(found.exhaustive);
  EXPECT_EQ(found.partners, planted);
}

TEST(Mapping, FittedWeightsAreAtTheMinimumOfTheLoss) {
  const Pack pack = toyPack();
  std::vector<std::pair<System, System>> examples;
  for (WordId w = 0; w < 160; w += 8) {
    // Pairs 8 words apart have the same relation. Every other target has one concept more.
    std::vector<WordId> target{w + 8, w + 9, w + 10, w + 11};
    if (w % 16 == 0) target.push_back(w + 100);
    examples.push_back({{pack, PairEvidence::kOffsets, termsOf(pack, {w, w + 1, w + 2, w + 3})},
                        {pack, PairEvidence::kOffsets, termsOf(pack, target)}});
  }
  const auto loss = [&](const Vector& weights) {
    double sum = 0.15 * weights.squaredNorm();
    for (const auto& [source, target] : examples) {
      const Affinity affinity = compareSystems(pack, source, target, toList(weights));
      std::vector<int> order(target.size());
      std::iota(order.begin(), order.end(), 0);
      double total = 0;
      do {
        total += std::exp(scoreOf(affinity, {order.begin(), order.begin() + 4}));
      } while (std::next_permutation(order.begin(), order.end()));
      sum += std::log(total) - scoreOf(affinity, {0, 1, 2, 3});
    }
    return sum;
  };
  std::vector<Matrix> choices;
  choices.reserve(examples.size());
  for (const auto& [source, target] : examples)
    choices.push_back(mappingOptions(pack, source, target));
  const Vector weights = fitChoices(choices, 0.3F);
  EXPECT_GT(weights[kPairOffset], 0.5);
  EXPECT_EQ(weights[kPairLinks], 0);
  for (const int feature : {kWordCosine, kPairCloseness, kPairOffset}) {
    const Vector nudge = 0.01F * Vector::Unit(kMappingFeatures, feature);
    EXPECT_NEAR((loss(weights + nudge) - loss(weights - nudge)) / 0.02, 0, 0.01);
  }
}

TEST(Mapping, PrecedentIsSummedOverTheMatchesInBothDirections) {
  const Pack pack = toyPack();
  const std::vector<WordId> matched{2, 11, 10, 3, 2, 40, 41, 42};
  const Precedents precedents(*pack.lexicon, matched);
  System source(pack, PairEvidence::kOffsets, termsOf(pack, {2, 3, 200}));
  System target(pack, PairEvidence::kOffsets, termsOf(pack, {11, 10}));
  EXPECT_EQ(compareBy(pack, source, target, kPrecedent).size(), 0);
  source.recall(precedents);
  target.recall(precedents);
  const auto like = [&](WordId x, WordId y) {
    return std::pow(std::max(pack.lexicon->vector(x).dot(pack.lexicon->vector(y)), 0.F), 4);
  };
  const Matrix found = compareBy(pack, source, target, kPrecedent);
  for (int s = 0; s < 3; ++s) {
    for (int t = 0; t < 2; ++t) {
      double sum = 1e-3;
      for (size_t k = 0; k < matched.size(); ++k) {
        sum += like(source.words[s], matched[k]) * like(target.words[t], matched[k ^ 1U]);
      }
      EXPECT_NEAR(found(s, t), std::log(sum) / 8, 2e-3);
    }
  }
  const Matrix foretold = compareBy(pack, source, target, kForetold);
  EXPECT_GT(foretold(0, 0) + foretold(1, 1), foretold(0, 1) + foretold(1, 0));
}

TEST(Mapping, NamesTheRelationThatBothPairsHave) {
  const Pack pack = toyPack();
  const System source(pack, PairEvidence::kRelations, termsOf(pack, {2, 3, 200}));
  const System target(pack, PairEvidence::kRelations, termsOf(pack, {11, 10}));
  const auto shared = sharedRelations(source, target, std::vector{1, 0, kNoPartner});
  ASSERT_EQ(shared.size(), 1U);
  // Relation 1 from the first word to the second, or its converse the other way.
  EXPECT_EQ(shared[0].relation, 2 + shared[0].first);
  EXPECT_GT(shared[0].strength, 0.5);
}

}  // namespace
}  // namespace relata
