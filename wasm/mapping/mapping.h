#pragma once

// Maps one system of concepts onto another. As in probabilistic analogical mapping (Lu, Ichien
// and Holyoak 2022), a one-to-one mapping m of k concepts scores
//
//   Σᵢ concepts(i, mᵢ) + Σᵢ Σⱼ pairs((i, j), (mᵢ, mⱼ)) / (k − 1).
//
// Here each term is a weighted sum of features, and P(m) is proportional to exp(score).

#include "mapping/evidence.h"
#include "mapping/search.h"

namespace relata {

// In place of a target's index.
constexpr int kNoPartner = -1;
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
  // For each source concept.
  std::vector<int> partners;
  // Sources × targets: the probability of each match.
  Matrix probabilities;
  // Whether every mapping was tried.
  bool exhaustive = true;
};

// `pins` has for each source its target, kNoPartner or kUnpinned. Of the rest, every concept on
// the shorter side gets a partner.
Mapping mapSystems(const Affinity& affinity, std::span<const int> pins);

// For each two matched concepts, the relation that they best share with their partners, if any.
std::vector<SharedRelation> sharedRelations(const System& source, const System& target,
                                            std::span<const int> partners);

// Words that are to the matched targets as `orphan` is to their sources, best first. `matched`
// holds each source with its target.
std::vector<Scored> generatePartners(const Pack& pack, PairEvidence mapsBy,
                                     std::span<const TermPair> matched, const Term& orphan,
                                     const Filter& filter, int top);

// Source concept i belongs with target concept i. The target may have more.
struct MappingExample {
  System source;
  System target;
};

// The weights that make the intended mappings likeliest. Only `features` get one.
// Each example must be small enough to enumerate.
Vector fitMapping(const Pack& pack, std::span<const MappingExample> examples,
                  std::span<const int> features);

// The choices that the pins leave open. Its rows are the sources unless they are more.
struct OpenMatching : Matching {
  OpenMatching(const Affinity& affinity, std::span<const int> pins);

  struct Match {
    int source;
    int target;
  };
  std::vector<Match> matches;
};

}  // namespace relata
