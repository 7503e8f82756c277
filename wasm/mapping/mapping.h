#pragma once

// Maps one system of concepts onto another. As in probabilistic analogical mapping (Lu, Ichien
// and Holyoak 2022), a one-to-one mapping m of k concepts scores
//
//   Σᵢ concepts(i, mᵢ) + Σᵢ Σⱼ pairs((i, j), (mᵢ, mⱼ)) / (k − 1) + stated(m).
//
// The first two terms are weighted sums of features, and the last is for the facts that m matches
// (structure.h). P(m) is proportional to exp(score).

#include "mapping/evidence.h"
#include "mapping/search.h"
#include "mapping/structure.h"

namespace relata {

// In place of a target's index.
constexpr int kUnpinned = -2;

// A relation that holds between two source concepts, and between their partners.
struct SharedRelation {
  int first;
  int second;
  // A column of System::relations.
  int relation;
  // The geometric mean of how far the two pairs have it.
  float strength;
};

struct Mapping {
  Partners partners;
  // Sources × targets: the probability of each match.
  Matrix probabilities;
  // Whether every mapping was tried.
  bool exhaustive = true;
};

// What stated facts bring to a mapping.
struct Stated {
  const Alignment& alignment;
  // Of the alignment's score.
  float weight;
  // Sources × targets: 1 where a match is kept although no matched fact rests on it.
  Matrix standsAlone;
};

// `pins` has for each source its target, kNoPartner or kUnpinned. With nothing `stated`, every
// other concept on the shorter side gets a partner.
Mapping mapSystems(const Affinity& affinity, std::span<const int> pins,
                   const Stated* stated = nullptr);

// For each two matched concepts, the relation that they best share with their partners, if any.
std::vector<SharedRelation> sharedRelations(const System& source, const System& target,
                                            std::span<const int> partners);

// Words that are to the matched targets as `orphan` is to their sources, best first. `matched`
// holds each source with its target.
std::vector<Scored> generatePartners(const Pack& pack, PairEvidence mapsBy,
                                     std::span<const TermPair> matched, const Term& orphan,
                                     const Filter& filter, int top);

// The choices that the pins leave open. Its rows are the sources unless they are more.
struct OpenMatching : Matching {
  OpenMatching(const Affinity& affinity, std::span<const int> pins);

  // The whole mapping, pins included.
  void fill(const Assignment& assignment, Partners& partners) const;

  std::vector<Match> matches;
  // The pinned partners alone.
  Partners fixed;
};

}  // namespace relata
