#include "network/training.h"

#include <cstddef>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace relata::network {
namespace {

bool within(int value, size_t count) { return value >= 0 && static_cast<size_t>(value) < count; }

Shape checkedShape(const World& world, const Settings& settings) {
  if (!within(settings.representation - 1, kMaxRepresentation) ||
      !within(settings.integration - 1, kMaxIntegration) || world.objects > kMaxObjects) {
    throw std::invalid_argument("A layer of the network is empty or too large.");
  }
  return {world.inputs, settings.representation, world.relations, settings.integration,
          world.objects};
}

void append(std::vector<float>& list, const Lanes* layer, int units) {
  for (int unit = 0; unit < units; ++unit) list.push_back(layer[unit / kLanes][unit % kLanes]);
}

}  // namespace

Training::Training(const World& world, const Settings& settings)
    : corpus_(world), shape_(checkedShape(world, settings)), rate_(settings.rate) {
  std::vector<int> order(corpus_.patterns.size());
  std::iota(order.begin(), order.end(), 0);
  for (int run = 0; run < settings.runs; ++run) {
    Random random(uint64_t{settings.seed} + run);
    Weights weights = randomWeights(shape_, settings.range, random);
    learners_.push_back({std::move(weights), random, order});
  }
}

void Training::train(int epochs) {
  for (int epoch = 0; epoch < epochs; ++epoch) trainEpoch(shape_, corpus_, rate_, learners_);
}

int Training::keep() {
  const size_t runs = learners_.size();
  const int moment = runs == 0 ? 0 : static_cast<int>(kept_.size() / runs);
  for (const Learner& learner : learners_) {
    const Matrix last = moment == 0 ? Matrix() : kept_[kept_.size() - runs].axes;
    kept_.push_back({learner.weights, mapAxes(points(learner.weights), last)});
  }
  return moment;
}

double Training::error(int moment, int run) const {
  return meanError(shape_, kept(moment, run).weights, corpus_);
}

std::vector<float> Training::activations(int moment, int run, int subject, int relation) const {
  if (!within(subject, corpus_.codes.size()) || !within(relation, corpus_.relations)) {
    throw std::invalid_argument("The world has no such subject or relation.");
  }
  Activity activity = forward(shape_, kept(moment, run).weights, corpus_.codes[subject], relation);
  for (int block = 0; block < shape_.objectBlocks; ++block) {
    activity.objectNet[block] = sigmoid(activity.objectNet[block]);
  }
  std::vector<float> units;
  append(units, activity.representation.data(), shape_.representation);
  append(units, activity.integration.data(), shape_.integration);
  append(units, activity.objectNet.data(), shape_.objects);
  return units;
}

std::vector<float> Training::weights(int moment, int run) const {
  return listWeights(shape_, kept(moment, run).weights);
}

std::vector<float> Training::representations(int moment, int run) const {
  return toList(points(kept(moment, run).weights));
}

std::vector<float> Training::clusters(int moment, int run) const {
  return cluster(points(kept(moment, run).weights));
}

std::vector<float> Training::map(int moment, int run) const {
  const Kept& state = kept(moment, run);
  return project(points(state.weights), state.axes);
}

const Training::Kept& Training::kept(int moment, int run) const {
  if (!within(run, learners_.size()) || !within(moment, kept_.size() / learners_.size())) {
    throw std::invalid_argument("That moment of training was not kept.");
  }
  return kept_[moment * learners_.size() + run];
}

Matrix Training::points(const Weights& weights) const {
  std::vector<float> units;
  for (const auto& code : corpus_.codes) {
    append(units, forward(shape_, weights, code, 0).representation.data(), shape_.representation);
  }
  return Matrix::Map(units.data(), std::ssize(corpus_.codes), shape_.representation);
}

}  // namespace relata::network
