#pragma once

#include <vector>

#include "network/lanes.h"

namespace relata::network {

// What a network is told, by unit number.
struct World {
  int inputs = 0;
  int subjects = 0;
  int relations = 0;
  int objects = 0;
  // (subject, input) pairs: the input units that stand for each subject.
  std::vector<int> codes;
  // (subject, relation, object) triples.
  std::vector<int> taught;
  std::vector<int> withheld;
};

// What a pattern asks of four objects.
struct Goal {
  Lanes target;
  // 1 for the outputs that learn. A withheld object gets 0, because a target of zero would teach
  // that the fact is false.
  Lanes mask;
};

// One training example: a subject's input units and a relation, with all of their objects.
struct Pattern {
  std::vector<int> code;
  int relation;
  std::vector<Goal> goals;
};

// A world arranged for training.
struct Corpus {
  // Throws std::invalid_argument if nothing is taught or a unit's number is out of range.
  explicit Corpus(const World& world);

  int inputs;
  int relations;
  int objects;
  // The input units of each subject.
  std::vector<std::vector<int>> codes;
  std::vector<Pattern> patterns;
};

}  // namespace relata::network
