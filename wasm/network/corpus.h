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

// One training example: a subject and a relation, with all of their objects.
struct Pattern {
  int subject;
  int relation;
  // Where its rows start in Corpus::targets and Corpus::masks.
  int target;
  int mask;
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
  std::vector<Lanes> targets;
  // 1 for the outputs that learn from a pattern. A withheld object gets 0, because a target of
  // zero would teach that the fact is false. Patterns with nothing withheld share the first row.
  std::vector<Lanes> masks;
};

}  // namespace relata::network
