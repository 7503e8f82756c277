#pragma once

// Stated facts, and how a mapping of concepts matches them. As in structure mapping (Gentner 1983),
// facts match one to one, matched facts have matched arguments, and a fact counts for more under a
// matched fact about it. Unlike there, relations need only be alike.

#include "common/matrix.h"

namespace relata {

constexpr int kNoPartner = -1;

// For each source concept, a target's index or kNoPartner.
using Partners = std::vector<int>;

struct Match {
  int source;
  int target;

  bool operator==(const Match&) const = default;
};

struct Fact {
  int relation;
  // False for one that is only mentioned: what is prevented, wanted or feared.
  bool asserted;
  // A concept's index, or ~i for fact i, which comes earlier in the list.
  std::vector<int> arguments;
};

struct Structure {
  int concepts = 0;
  std::vector<Fact> facts;
};

// Two facts of one shape, whose arguments can be matched one to one.
struct FactMatch : Match {
  // Of their relations, from 0 to 1; negative where one denies the other.
  float likeness = 0;
  // What it adds to the score itself, and with all its parts.
  float own = 0;
  float total = 0;
  // All the matches of concepts that it needs, and all the FactMatches inside it.
  std::vector<Match> concepts;
  std::vector<int> parts;
};

// A match of two facts scores w = kShape + (1 − kShape) · likeness. A fact about facts also gains
// kTrickle · w of each of them. Each further use of one pair of relations adds
// kRepeat · (1 − likeness), so that even unknown relations are matched consistently.
constexpr float kShape = 0.3F;
constexpr float kTrickle = 0.5F;
constexpr float kRepeat = 0.15F;

class Alignment {
 public:
  // `likeness` is the source's relations × the target's.
  Alignment(const Structure& source, const Structure& target, const Matrix& likeness);

  const std::vector<FactMatch>& matches() const { return matches_; }
  // The FactMatches that need this match of concepts.
  const std::vector<int>& needing(Match match) const {
    return needing_[match.source * target.concepts + match.target];
  }

  // The FactMatches that a mapping holds. Where they compete for a fact, the one with the highest
  // total wins. The result lasts until the next call.
  const std::vector<int>& matched(const Partners& partners) const;
  float score(const Partners& partners) const;
  // The same for two FactMatches if they match the same two relations.
  int relationsOf(const FactMatch& match) const;

  const Structure& source;
  const Structure& target;

 private:
  std::vector<FactMatch> matches_;
  std::vector<std::vector<int>> needing_;
  // Each FactMatch once, under the first match that it needs.
  std::vector<std::vector<int>> led_;
  int targetRelations_;
  // Scratch space: the search scores thousands of mappings.
  mutable std::vector<int> possible_, matched_, holders_, uses_;
};

}  // namespace relata
