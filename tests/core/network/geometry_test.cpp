#include "network/geometry.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace relata::network {
namespace {

Matrix sample() {
  return Matrix{{0.09F, 0.24F, 0.8F},  {0.58F, 0.09F, 0.43F}, {0.48F, 0.16F, 0.73F},
                {0.11F, 0.39F, 0.52F}, {0.43F, 0.59F, 0.74F}, {0.96F, 0.28F, 0.65F}};
}

TEST(Cluster, AgreesWithSciPy) {
  // scipy.cluster.hierarchy.linkage(sample, "average")
  const std::vector<float> expected = {0,        3, 0.31828F, 1,        2, 0.32388F, 4,       6,
                                       0.46422F, 5, 7,        0.48982F, 8, 9,        0.61067F};
  const std::vector<float> merges = cluster(sample());
  ASSERT_EQ(merges.size(), expected.size());
  for (size_t at = 0; at < merges.size(); at += 3) {
    EXPECT_EQ(std::min(merges[at], merges[at + 1]), expected[at]);
    EXPECT_EQ(std::max(merges[at], merges[at + 1]), expected[at + 1]);
    EXPECT_NEAR(merges[at + 2], expected[at + 2], 1e-4);
  }
}

TEST(Map, AgreesWithScikitLearnUpToSign) {
  // sklearn.decomposition.PCA(2).fit_transform(sample)
  const std::vector<float> expected = {-0.35278F,  -0.044072F, 0.18962F,  -0.24515F,
                                       0.050029F,  -0.0719F,   -0.32878F, -0.029794F,
                                       -0.068506F, 0.30192F,   0.51041F,  0.088995F};
  const std::vector<float> places = project(sample(), mapAxes(sample()));
  ASSERT_EQ(places.size(), expected.size());
  for (size_t at = 0; at < places.size(); ++at) {
    const float sign = std::copysign(1.0F, places[at % 2] * expected[at % 2]);
    EXPECT_NEAR(sign * places[at], expected[at], 1e-4);
  }
}

TEST(Map, KeepsTheSignsOfItsStart) {
  Matrix flipped = mapAxes(sample());
  flipped.row(0) *= -1;
  EXPECT_EQ(mapAxes(sample(), flipped), flipped);
}

TEST(Map, IsFlatWhereThePointsDoNotVary) {
  const Matrix same{{1, 2}, {1, 2}};
  EXPECT_EQ(project(same, mapAxes(same)), std::vector<float>(4, 0));
  const Matrix line = Matrix{{0, 2}}.transpose();
  const std::vector<float> places = project(line, mapAxes(line));
  EXPECT_NEAR(std::abs(places[0]), 1, 1e-6);
  EXPECT_EQ(places[1], 0);
  EXPECT_TRUE(cluster(Matrix{{1, 2}}).empty());
}

}  // namespace
}  // namespace relata::network
