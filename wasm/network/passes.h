#pragma once

// The network of Thibodeau, Flusberg, Glick and Sternberg, "On the emergence of analogical
// inference", Figure 1: subject → representation; representation and relation → integration →
// objects. All units are sigmoid, and the error is cross-entropy.

#include <array>
#include <span>
#include <vector>

#include "network/corpus.h"
#include "network/weights.h"

namespace relata::network {

constexpr int kMaxRepresentation = 32;
constexpr int kMaxIntegration = 64;
constexpr int kMaxObjects = 256;

// The state of the units during one pattern.
struct Activity {
  std::array<Lanes, kMaxRepresentation / kLanes> representation;
  std::array<Lanes, kMaxIntegration / kLanes> integration;
  // Net inputs, before the sigmoid.
  std::array<Lanes, kMaxObjects / kLanes> objectNet;
};

Activity forward(const Shape& shape, const Weights& weights, std::span<const int> code,
                 int relation);

// The mean over patterns of the cross-entropy summed over outputs, in nats.
double meanError(const Shape& shape, const Weights& weights, const Corpus& corpus);

// A network in training. Its generator gave its first weights, and shuffles its patterns.
struct Learner {
  Weights weights;
  Random random;
  std::vector<int> order;
};

// Shows each learner every pattern once in a new order, with a gradient step after each.
// Learners do not affect each other.
void trainEpoch(const Shape& shape, const Corpus& corpus, float rate, std::span<Learner> learners);

}  // namespace relata::network
