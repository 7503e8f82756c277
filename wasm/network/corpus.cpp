#include "network/corpus.h"

#include <cstddef>
#include <initializer_list>
#include <stdexcept>

namespace relata::network {
namespace {

void checkTuples(const std::vector<int>& values, std::initializer_list<int> counts) {
  bool valid = values.size() % counts.size() == 0;
  for (size_t at = 0; valid && at < values.size(); ++at) {
    valid = values[at] >= 0 && values[at] < counts.begin()[at % counts.size()];
  }
  if (!valid) throw std::invalid_argument("The world names a unit that it does not have.");
}

}  // namespace

Corpus::Corpus(const World& world)
    : inputs(world.inputs), relations(world.relations), objects(world.objects) {
  if (world.taught.empty()) throw std::invalid_argument("The world has no facts to teach.");
  checkTuples(world.taught, {world.subjects, relations, objects});
  checkTuples(world.withheld, {world.subjects, relations, objects});
  checkTuples(world.codes, {world.subjects, inputs});

  codes.resize(world.subjects);
  for (size_t at = 0; at < world.codes.size(); at += 2) {
    codes[world.codes[at]].push_back(world.codes[at + 1]);
  }

  std::vector<Goal> allFalse(groupsOf(kLanes, objects));
  for (int unit = 0; unit < objects; ++unit) allFalse[unit / kLanes].mask[unit % kLanes] = 1;

  std::vector<int> patternOf(static_cast<size_t>(world.subjects) * relations, -1);
  for (size_t at = 0; at < world.taught.size(); at += 3) {
    const int* fact = &world.taught[at];
    int& index = patternOf[fact[0] * relations + fact[1]];
    if (index < 0) {
      index = static_cast<int>(patterns.size());
      patterns.push_back({codes[fact[0]], fact[1], allFalse});
    }
    patterns[index].goals[fact[2] / kLanes].target[fact[2] % kLanes] = 1;
  }
  for (size_t at = 0; at < world.withheld.size(); at += 3) {
    const int* fact = &world.withheld[at];
    const int index = patternOf[fact[0] * relations + fact[1]];
    if (index >= 0) patterns[index].goals[fact[2] / kLanes].mask[fact[2] % kLanes] = 0;
  }
}

}  // namespace relata::network
