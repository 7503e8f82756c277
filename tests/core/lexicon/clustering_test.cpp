#include "lexicon/clustering.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "toy.h"

namespace relata {
namespace {

TEST(Clustering, FindsPlantedClustersAndKeepsEveryRow) {
  constexpr int kClusters = 7;
  constexpr int kSize = 12;
  Random random(3);
  Matrix centres(kClusters, 32);
  for (auto row : centres.rowwise()) row = randomVector(random, 32);
  Matrix rows(kClusters * kSize, 32);
  for (Index i = 0; i < rows.rows(); ++i)
    rows.row(i) = unit(centres.row(i % kClusters).transpose() + 0.3F * randomVector(random, 32));

  std::vector<Index> order = clusterOrder(rows, kSize, 1);
  for (Index i = 0; i < rows.rows(); ++i)
    EXPECT_EQ(order[i] % kClusters, order[i - i % kSize] % kClusters);
  std::ranges::sort(order);
  for (Index i = 0; i < rows.rows(); ++i) EXPECT_EQ(order[i], i);
}

TEST(Clustering, ASearchInReachIsTheBestOfTheWordsInReach) {
  Lexicon lexicon = toyLexicon(200, 32, false);
  lexicon.setClusters(16, 32);
  Reach reach = lexicon.core();
  EXPECT_FALSE(lexicon.extend(reach, 31));
  EXPECT_TRUE(lexicon.extend(reach, 70));
  EXPECT_FALSE(lexicon.extend(reach, 64));
  EXPECT_TRUE(lexicon.extend(reach, 199));

  Filter outside;
  for (WordId word = 32; word < 192; ++word) {
    if (word / 16 != 4) outside.excluded.push_back(word);
  }
  const Vector query = lexicon.vector(100);
  const auto found = lexicon.search(reach, query, 200, {}, 0.2F);
  const auto expected = lexicon.best(lexicon.scores(query, 0.2F), 200, outside);
  EXPECT_TRUE(std::ranges::equal(found, expected, {}, &Scored::word, &Scored::word));
}

}  // namespace
}  // namespace relata
