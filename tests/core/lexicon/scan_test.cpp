#include <gtest/gtest.h>

#include <algorithm>

#include "toy.h"

namespace relata {
namespace {

// In double precision, one word at a time.
std::vector<Scored> bruteForce(const Lexicon& lexicon, const Vector& query, float priorWeight) {
  std::vector<Scored> all;
  for (WordId word = 0; word < lexicon.size(); ++word) {
    const double cosine =
        lexicon.vector(word).cast<double>().dot(query.cast<double>().normalized());
    all.push_back(
        {word, static_cast<float>(cosine + priorWeight * lexicon.info(word).prior / 255.0)});
  }
  std::sort(all.begin(), all.end());
  return all;
}

TEST(Scan, ScoresEqualBruteForce) {
  Random random(1);
  for (const bool exact : {false, true}) {
    const Lexicon lexicon = toyLexicon(203, 70, exact);
    const Vector query = 9 * randomVector(random, lexicon.dimensions());
    const Vector scores = lexicon.scores(query, 0.2F);
    // The query is rounded to 15 bits.
    for (const auto [word, score] : bruteForce(lexicon, query, 0.2F))
      EXPECT_NEAR(scores[word], score, 2e-4);
  }
}

TEST(Scan, SearchFindsTheExactTopTen) {
  const Lexicon lexicon = toyLexicon(3001, 192, false);
  Random random(2);
  for (const float priorWeight : {0.F, 0.25F}) {
    int found = 0;
    for (int round = 0; round < 30; ++round) {
      const Vector query = randomVector(random, 192);
      const auto best = lexicon.search(query, 10, {{}, true}, priorWeight);
      ASSERT_TRUE(std::is_sorted(best.begin(), best.end()));
      const auto truth = bruteForce(lexicon, query, priorWeight);
      for (int i = 0; i < 10; ++i) found += std::ranges::count(best, truth[i].word, &Scored::word);
    }
    EXPECT_GE(found, 297);
  }
}

TEST(Scan, CodesKeepCosines) {
  const Lexicon coded = toyLexicon(100, 300, false);
  const Matrix given = toyVectors(100, 300);
  for (WordId word = 1; word < 100; ++word) {
    EXPECT_NEAR(coded.vector(word).norm(), 1, 1e-5);
    EXPECT_NEAR(coded.vector(word).dot(coded.vector(word - 1)),
                cosine(given.row(word), given.row(word - 1)), 0.03);
  }
}

TEST(Scan, RotationKeepsLengthsAndSpreadsOneDimension) {
  Vector axis = Vector::Zero(300);
  axis[5] = 2;
  const Vector rotated = Rotation(300, 1).apply(toList(axis));
  EXPECT_NEAR(rotated.norm(), 2, 1e-5);
  EXPECT_LT(rotated.cwiseAbs().maxCoeff(), 0.5);
}

TEST(Scan, LeavesOutExcludedBlockedAndUnloadedWords) {
  const Matrix vectors = toyVectors(100, 32);
  Lexicon lexicon(100, {32, false});
  lexicon.addShard(toyShard(vectors, false, 37, 100));
  const auto found = lexicon.search(lexicon.vector(49), 1000, {{48}});
  EXPECT_EQ(found.size(), 63 - 3);
  for (const auto [word, score] : found) EXPECT_TRUE(word >= 37 && word != 48 && word % 50 != 49);
  EXPECT_EQ(lexicon.search(lexicon.vector(49), 1, {{}, true})[0].word, 49);
  EXPECT_EQ(lexicon.find("w40"), 40);
  EXPECT_EQ(lexicon.find("w4"), kNoWord);
  EXPECT_THROW(lexicon.vector(4), std::out_of_range);
}

}  // namespace
}  // namespace relata
