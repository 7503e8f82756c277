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
    const Axes last = moment == 0 ? Axes{} : kept_[kept_.size() - runs].axes;
    kept_.push_back({learner.weights, principalAxes(representations(learner.weights), last)});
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

std::vector<float> Training::clusters(int moment, int run) const {
  return cluster(representations(kept(moment, run).weights));
}

std::vector<float> Training::map(int moment, int run) const {
  const Kept& state = kept(moment, run);
  return project(representations(state.weights), state.axes);
}

const Training::Kept& Training::kept(int moment, int run) const {
  if (!within(run, learners_.size()) || !within(moment, kept_.size() / learners_.size())) {
    throw std::invalid_argument("That moment of training was not kept.");
  }
  return kept_[moment * learners_.size() + run];
}

Points Training::representations(const Weights& weights) const {
  Points points(corpus_.codes.size());
  for (size_t subject = 0; subject < points.size(); ++subject) {
    const Activity activity = forward(shape_, weights, corpus_.codes[subject], 0);
    append(points[subject], activity.representation.data(), shape_.representation);
  }
  return points;
}

}  // namespace relata::network
