#pragma once

// What a mapping shows two systems to share, and what it suggests of the target.

#include "mapping/mapping.h"

namespace relata {

struct SharedFact : Match {
  // From 0 to 1: the relations' likeness, raised where the structure vouches for the match.
  float strength;
};

// A source fact that the target lacks, to be read with each concept's partner in its place.
struct Inference {
  int fact;
  // From 0 to 1.
  float support;
};

struct Projection {
  std::vector<SharedFact> shared;
  // In the order of the facts.
  std::vector<Inference> inferences;
};

// An inference's support is grounding · (0.35 + 0.6 · tie). Grounding is the square of its
// concepts' mean confidence, in which a concept with no partner counts for little. Tie is how
// closely facts about facts bind it to shared ones.
Projection project(const Alignment& alignment, const Mapping& mapping);

}  // namespace relata
