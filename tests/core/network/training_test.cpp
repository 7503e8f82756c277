#include "network/training.h"

#include <gtest/gtest.h>

#include <stdexcept>

#include "network/small_world.h"

namespace relata::network {
namespace {

TEST(Training, LearnsTheTaughtFacts) {
  Training training(smallWorld(), {.rate = 0.2F, .runs = 1});
  training.train(1500);
  training.keep();
  EXPECT_LT(training.error(0, 0), 0.05);
  const std::vector<float> units = training.activations(0, 0, 0, 0);
  for (int object = 0; object < 7; ++object) {
    EXPECT_NEAR(units[6 + 16 + object], object == 1 || object == 6, 0.05);
  }
}

TEST(Training, ASeedGivesOneResultWhateverThePausesAndCompany) {
  Training together(smallWorld(), {.seed = 10, .runs = 8});
  for (const int epochs : {1, 0, 12, 37}) {
    together.train(epochs);
    together.keep();
  }
  for (int run = 0; run < 8; ++run) {
    Training alone(smallWorld(), {.seed = 10U + run, .runs = 1});
    alone.train(50);
    alone.keep();
    EXPECT_EQ(alone.weights(0, 0), together.weights(3, run));
  }
  EXPECT_NE(together.weights(3, 0), together.weights(3, 1));
}

TEST(Training, RefusesWhatIsOutOfRange) {
  World unknown = smallWorld();
  unknown.taught[2] = 7;
  EXPECT_THROW(Training(unknown, {}), std::invalid_argument);
  EXPECT_THROW(Training(World{}, {}), std::invalid_argument);
  EXPECT_THROW(Training(smallWorld(), {.integration = 65}), std::invalid_argument);
  EXPECT_THROW(Training(smallWorld(), {.representation = 0}), std::invalid_argument);
  Training training(smallWorld(), {});
  training.keep();
  EXPECT_THROW((void)training.error(1, 0), std::invalid_argument);
  EXPECT_THROW((void)training.map(0, 10), std::invalid_argument);
  EXPECT_THROW((void)training.activations(0, 0, 5, 0), std::invalid_argument);
}

}  // namespace
}  // namespace relata::network
