#pragma once

#include <cstdint>
#include <vector>

#include "network/corpus.h"
#include "network/geometry.h"
#include "network/passes.h"

namespace relata::network {

struct Settings {
  int representation = 6;
  int integration = 16;
  float rate = 0.005F;
  // Weights and biases start uniform on ±range.
  float range = 0.5F;
  // Run i uses seed + i, and its result depends on nothing else about the other runs.
  uint32_t seed = 1;
  int runs = 10;
};

// Several runs on one world, with the moments of their training that were kept for inspection.
// Arguments out of range throw std::invalid_argument.
class Training {
 public:
  Training(const World& world, const Settings& settings);

  void train(int epochs);

  // Keeps the present weights of every run, and returns the moment's number.
  int keep();

  [[nodiscard]] double error(int moment, int run) const;
  // The representation, integration and object units, in that order.
  [[nodiscard]] std::vector<float> activations(int moment, int run, int subject,
                                               int relation) const;
  // As listWeights gives them.
  [[nodiscard]] std::vector<float> weights(int moment, int run) const;
  // The representation units of each subject in turn.
  [[nodiscard]] std::vector<float> representations(int moment, int run) const;
  // As cluster and project give them, for the subjects' representations.
  [[nodiscard]] std::vector<float> clusters(int moment, int run) const;
  [[nodiscard]] std::vector<float> map(int moment, int run) const;

 private:
  struct Kept {
    Weights weights;
    Matrix axes;
  };

  [[nodiscard]] const Kept& kept(int moment, int run) const;
  [[nodiscard]] Matrix points(const Weights& weights) const;

  Corpus corpus_;
  Shape shape_;
  float rate_;
  std::vector<Learner> learners_;
  // By moment, then by run.
  std::vector<Kept> kept_;
};

}  // namespace relata::network
