#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "common/random.h"
#include "mapping/structure_search.h"

namespace relata {
namespace {

constexpr int kRelations = 4;
constexpr float kWeight = 6;

// No two facts have the same arguments, so facts never compete for a match.
Structure randomStructure(int concepts, int count, Random& random) {
  Structure structure{concepts, {}};
  while (std::ssize(structure.facts) < count) {
    const int earlier = static_cast<int>(structure.facts.size());
    const bool higher = earlier > count / 2 && random.below(2) == 0;
    std::vector<int> arguments(higher ? earlier : concepts);
    std::iota(arguments.begin(), arguments.end(), higher ? -earlier : 0);
    random.shuffle(arguments);
    arguments.resize(!higher && random.below(5) == 0 ? 1 + 2 * random.below(2) : 2);
    if (std::ranges::find(structure.facts, arguments, &Fact::arguments) != structure.facts.end()) {
      continue;
    }
    structure.facts.push_back({random.below(kRelations), true, arguments});
  }
  return structure;
}

Structure renamed(Structure structure, const Partners& names) {
  for (Fact& fact : structure.facts) {
    for (int& argument : fact.arguments) argument = argument < 0 ? argument : names[argument];
  }
  return structure;
}

Matrix randomLikeness(Random& random) {
  Matrix likeness(kRelations, kRelations);
  for (float& value : likeness.reshaped()) value = random.uniform();
  return likeness;
}

Partners shuffled(int count, Random& random) {
  Partners order(count);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  return order;
}

// The formula in structure.h, from each source fact's image.
double scoreOf(const Structure& source, const Structure& target, const Matrix& likeness,
               const Partners& partners) {
  std::vector<int> images;
  std::vector<double> weights;
  std::map<std::pair<int, int>, int> uses;
  double score = 0;
  for (const Fact& fact : source.facts) {
    std::vector<int> wanted;
    double inner = 0;
    for (const int argument : fact.arguments) {
      wanted.push_back(argument < 0 ? ~images[~argument] : partners[argument]);
      if (argument < 0) inner += weights[~argument];
    }
    const auto image = std::ranges::find(target.facts, wanted, &Fact::arguments);
    images.push_back(static_cast<int>(image - target.facts.begin()));
    const double like = image == target.facts.end() ? 0 : likeness(fact.relation, image->relation);
    weights.push_back(kShape + (1 - kShape) * like);
    if (image == target.facts.end()) continue;
    score += weights.back() + kTrickle * inner;
    if (uses[{fact.relation, image->relation}]++ > 0) score += kRepeat * (1 - like);
  }
  return score;
}

Affinity faintAffinity(int sources, int targets, float spread, Random& random) {
  Affinity affinity{Matrix(sources, targets),
                    Matrix::Zero(Index{sources} * sources, Index{targets} * targets)};
  for (float& value : affinity.concepts.reshaped()) value = spread * random.normal();
  return affinity;
}

TEST(Structure, EnumerationAndSearchAgreeWithBruteForce) {
  Random random(1);
  for (int trial = 0; trial < 80; ++trial) {
    const int sources = 4 + trial % 4;
    const Structure source = randomStructure(sources, 11, random);
    // Half are unrelated, which is the rugged case.
    const Structure target = trial % 8 < 4 ? randomStructure(7, 12, random)
                                           : renamed({7, source.facts}, shuffled(7, random));
    const Matrix likeness = randomLikeness(random);
    const Affinity affinity = faintAffinity(sources, 7, 0.5F, random);
    const auto total = [&](const Partners& partners) {
      double sum = kWeight * scoreOf(source, target, likeness, partners);
      for (int s = 0; s < sources; ++s) sum += affinity.concepts(s, partners[s]);
      return sum;
    };
    Partners order{0, 1, 2, 3, 4, 5, 6};
    double highest = total(order);
    while (std::ranges::next_permutation(order).found) highest = std::max(highest, total(order));

    const Alignment alignment(source, target, likeness);
    const Stated stated{alignment, kWeight, Matrix::Constant(sources, 7, 1)};
    const std::vector<int> pins(sources, kUnpinned);
    EXPECT_NEAR(total(mapSystems(affinity, pins, &stated).partners), highest, 1e-3);
    OpenMatching open(affinity, pins);
    open.stated = [&](const Assignment& each) { return kWeight * alignment.score(each); };
    const Assignment found = searchStructure(open, stated, [](const Assignment&, float) {});
    EXPECT_NEAR(total(found), highest, 1e-3) << trial;
  }
}

TEST(Structure, MatchesEveryFactOfIsomorphicSystems) {
  Random random(2);
  for (int trial = 0; trial < 90; ++trial) {
    const int count = 20 * (1 + trial % 3);
    const Structure source = randomStructure(20, count, random);
    const Structure target = renamed(source, shuffled(20, random));
    // The relations are the same, or else nothing is known of them.
    Matrix likeness = Matrix::Constant(kRelations, kRelations, 0.4F);
    if (trial % 2 == 0) likeness.setIdentity();
    const Alignment alignment(source, target, likeness);
    const Stated stated{alignment, kWeight, Matrix::Zero(20, 20)};
    const Mapping found =
        mapSystems(faintAffinity(20, 20, 0, random), std::vector<int>(20, kUnpinned), &stated);
    EXPECT_EQ(std::ssize(alignment.matched(found.partners)), count) << "trial " << trial;
  }
}

TEST(Structure, ACauseOutweighsMoreFactsThatStandAlone) {
  // Concepts 0 and 1 could go to the target's 0 and 1 by a cause, or to 2 and 3 by three facts.
  const Structure source{
      2, {{0, true, {0, 1}}, {1, true, {1, 0}}, {2, true, {~0, ~1}}, {3, true, {0}}}};
  const Structure target{4,
                         {{0, true, {0, 1}},
                          {1, true, {1, 0}},
                          {2, true, {~0, ~1}},
                          {0, true, {2, 3}},
                          {1, true, {3, 2}},
                          {3, true, {2}}}};
  const Alignment alignment(source, target, Matrix::Identity(kRelations, kRelations));
  EXPECT_FLOAT_EQ(alignment.score({0, 1}), 4);
  EXPECT_FLOAT_EQ(alignment.score({2, 3}), 3);
}

TEST(Structure, InterchangeableConceptsShareTheConfidence) {
  // A hub with nine like spokes.
  Structure star{10, {}};
  for (int spoke = 1; spoke < 10; ++spoke) star.facts.push_back({0, true, {0, spoke}});
  const Alignment alignment(star, star, Matrix::Constant(1, 1, 1));
  const Stated stated{alignment, kWeight, Matrix::Zero(10, 10)};
  Random random(3);
  const Mapping found =
      mapSystems(faintAffinity(10, 10, 0, random), std::vector<int>(10, kUnpinned), &stated);
  EXPECT_GT(found.probabilities(0, 0), 0.99);
  EXPECT_LT(found.probabilities.bottomRows(9).maxCoeff(), 0.3);
}

}  // namespace
}  // namespace relata
