#include <gtest/gtest.h>

#include "relations/pair_features.h"
#include "relations/relation_set.h"
#include "toy_lessons.h"

namespace relata {
namespace {

TEST(PairFeatures, RanksByDifferenceAndAveragesTies) {
  const Vector a = asVector(std::vector<float>{4, 1, 3, 0});
  const Vector b = asVector(std::vector<float>{2, 2, 1, 0});
  const std::vector<float> expected{4, 1, 3, 0, 2, 2, 1, 0, 1, 0, 3.5, 3.5, 2, 0, 1.5, 1.5};
  EXPECT_EQ(toList(Vector(pairFeatures(a, b) / kWordLength)), expected);
  EXPECT_EQ(toList(swapRoles(pairFeatures(a, b))), toList(pairFeatures(b, a)));
}

class Relations : public testing::Test {
 protected:
  Relations() {
    for (int relation = 0; relation < kToyRelations; ++relation) {
      const Learned learned = learnRelation(lexicon, toyLesson(relation));
      EXPECT_LT(learned.spreadError, 0.02);
      relations.add(learned.relation);
    }
  }

  Vector probabilities(const RelationSet& set, WordPair pair) const {
    return set.probabilities(lexicon.vector(pair.first), lexicon.vector(pair.second));
  }

  Lexicon lexicon = toyLexicon(400, 32, false);
  RelationSet relations{32};
};

TEST_F(Relations, RecogniseUnseenPairs) {
  for (int relation = 0; relation < kToyRelations; ++relation) {
    for (int number = 20; number < 30; ++number) {
      const Vector found = probabilities(relations, toyPair(relation, number));
      for (int other = 0; other < kToyRelations; ++other) {
        EXPECT_LE(found[Index{2} * other], found[Index{2} * relation]);
      }
    }
  }
}

TEST_F(Relations, TheConverseOfTheReversedPairIsTheRelation) {
  for (WordId word = 0; word < 60; ++word) {
    const WordPair pair{word, word * 7 % 60};
    const Vector forward = probabilities(relations, pair);
    const Vector backward = probabilities(relations, pair.reversed());
    for (Directed i = 0; i < relations.directedCount(); ++i)
      EXPECT_NEAR(forward[i], backward[i ^ 1], 1e-5);
  }
}

TEST_F(Relations, SurviveTheirFiles) {
  for (const bool exact : {true, false}) {
    RelationSet copy(32);
    for (const auto file :
         {RelationFile::kWeights, RelationFile::kSpreads, RelationFile::kCentroids}) {
      const Bytes bytes = relations.write(file, exact);
      EXPECT_THROW(copy.read(file, ByteView(bytes).first(bytes.size() - 1)), std::runtime_error);
      copy.read(file, bytes);
    }
    const Vector error = probabilities(copy, {301, 7}) - probabilities(relations, {301, 7});
    EXPECT_LE(error.cwiseAbs().maxCoeff(), exact ? 0 : 0.01);
    EXPECT_NEAR(cosine(copy.roleCentroid(3), relations.roleCentroid(3)), 1, 1e-3);
  }
}

TEST_F(Relations, NeedBothKindsOfExample) {
  EXPECT_THROW(learnRelation(lexicon, {{{0, 1}}, {}}), std::invalid_argument);
  EXPECT_THROW(learnRelation(lexicon, {{{0, 1}}, {{0, 1}}}), std::invalid_argument);
}

}  // namespace
}  // namespace relata
