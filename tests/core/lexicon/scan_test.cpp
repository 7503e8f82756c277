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

TEST(Scan, SearchIsTheSameHoweverTheShardsAreCut) {
  const Matrix vectors = toyVectors(2100, 64);
  Lexicon whole(2100, 2075, {64, false});
  whole.addShard(toyShard(vectors, false, 0, 2100));
  Lexicon cut(2100, 2075, {64, false});
  for (const auto [start, end] : {std::pair{1027, 2100}, {3, 5}, {0, 3}, {1021, 1027}, {5, 1021}})
    cut.addShard(toyShard(vectors, false, start, end));
  for (WordId word = 0; word < 2100; word += 7) {
    const auto found = cut.search(cut.vector(word), 3, {{}, true}, 0.1F);
    EXPECT_EQ(found[0].word == word, word < 2075);
    const auto wanted = whole.search(cut.vector(word), 3, {{}, true}, 0.1F);
    EXPECT_TRUE(std::ranges::equal(found, wanted, {}, &Scored::word, &Scored::word));
  }
}

TEST(Scan, SearchTakesQueriesOfAnyShape) {
  for (const int dimensions : {32, 4096}) {
    const Lexicon lexicon = toyLexicon(300, dimensions, false);
    const Vector zero = Vector::Zero(dimensions);
    for (const Vector& query :
         {zero, Vector(Vector::Unit(dimensions, 5)), Vector(Vector::Constant(dimensions, -1))}) {
      const auto found = lexicon.search(query, 5, {{}, true}, 0.25F);
      EXPECT_EQ(found[0].score, lexicon.scores(query, 0.25F).maxCoeff());
    }
    EXPECT_EQ(lexicon.search(zero, 5, {{}, true}).size(), 5);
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
