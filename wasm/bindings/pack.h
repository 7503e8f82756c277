#pragma once

// How questions cross the boundary. Other bindings that take a pack or words use these too.

#include <vector>

#include "bindings/lists.h"
#include "models/model.h"

namespace relata::bindings {

// A word's id, or the ids of the words that a phrase is composed of.
using Ids = std::vector<WordId>;

struct Query {
  int model;
  float sigma2;
  float power;
  Directed relation;
  Ids a;
  Ids b;
  Ids cue;
  // Groups::bits.
  unsigned without;
};

// By its place in the registry.
const Model& modelOf(int index);
Question questionOf(const Pack& pack, const Query& query);
std::vector<Term> termsOf(const Pack& pack, const std::vector<Ids>& words);

}  // namespace relata::bindings
