// The kernel against a plain double-precision network that shares no code with it.

#include <gtest/gtest.h>

#include <cmath>
#include <utility>
#include <vector>

#include "network/small_world.h"

namespace relata::network {
namespace {

using Values = std::vector<double>;

Values layer(Values senders, int receivers, const double*& weights) {
  senders.push_back(1);
  Values units(receivers);
  for (const double sender : senders) {
    for (double& net : units) net += sender * *weights++;
  }
  for (double& unit : units) unit = 1 / (1 + std::exp(-unit));
  return units;
}

// The error of subject 0 with relation 1: objects 1 and 6 are true, and 3 is withheld.
double referenceError(const Values& weights, const Settings& settings) {
  const double* next = weights.data();
  Values senders = layer({1, 0, 0, 0, 0, 1}, settings.representation, next);
  senders.insert(senders.end(), {0, 1});
  const Values objects = layer(layer(senders, settings.integration, next), 7, next);
  double error = 0;
  for (int unit = 0; unit < 7; ++unit) {
    if (unit != 3) error -= std::log(unit == 1 || unit == 6 ? objects[unit] : 1 - objects[unit]);
  }
  return error;
}

class Gradient : public testing::TestWithParam<std::pair<int, int>> {};

TEST_P(Gradient, MatchesFiniteDifferences) {
  World world = smallWorld();
  world.taught = {0, 1, 1, 0, 1, 6};
  world.withheld = {0, 1, 3};
  const auto [representation, integration] = GetParam();
  const Settings settings{representation, integration, 0.5F, 0.8F, 7, 1};
  Training training(world, settings);
  training.keep();
  // With one pattern, an epoch is one step.
  training.train(1);
  training.keep();
  const std::vector<float> before = training.weights(0, 0);
  const std::vector<float> after = training.weights(1, 0);
  const Values start(before.begin(), before.end());
  EXPECT_NEAR(training.error(0, 0), referenceError(start, settings), 2e-5);

  constexpr double kStep = 1e-5;
  for (size_t at = 0; at < start.size(); ++at) {
    Values up = start;
    Values down = start;
    up[at] += kStep;
    down[at] -= kStep;
    const double slope =
        (referenceError(up, settings) - referenceError(down, settings)) / (2 * kStep);
    // Single precision and the sigmoid's approximation each allow about 1e-6.
    EXPECT_NEAR((before[at] - after[at]) / settings.rate, slope, 5e-6) << "weight " << at;
  }
}

// The paper's sizes have a kernel of their own; the others pad layers or span several bands.
INSTANTIATE_TEST_SUITE_P(Sizes, Gradient,
                         testing::Values(std::pair{6, 16}, std::pair{1, 1}, std::pair{5, 21},
                                         std::pair{32, 64}));

TEST(Sigmoid, IsAccurateAndSaturates) {
  for (int step = -2700; step <= 2700; ++step) {
    const float x = static_cast<float>(step) / 100;
    EXPECT_NEAR(sigmoid(splat(x))[0] * (1 + std::exp(-double{x})), 1, 3e-6) << x;
  }
  const Lanes extreme = sigmoid(Lanes{-INFINITY, -1e30F, 1e30F, INFINITY});
  EXPECT_NEAR(extreme[0], 0, 1e-11);
  EXPECT_NEAR(extreme[1], 0, 1e-11);
  EXPECT_EQ(extreme[2], 1);
  EXPECT_EQ(extreme[3], 1);
}

}  // namespace
}  // namespace relata::network
