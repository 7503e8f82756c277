#pragma once

// The whole comparison of two systems: the mapping, what follows from it, and how good it is.

#include "mapping/inference.h"

namespace relata {

// Concepts or relations. Those that the vocabulary has come first, and only they have a term.
struct Named {
  std::vector<Term> terms;
  // Equal in both systems for equal names. A relation's is odd if it is negated, and one more than
  // that of the plain relation.
  std::vector<int> names;
};

struct Analog {
  Named concepts;
  Named relations;
  std::vector<Fact> facts;
};

// All that is fitted. All but the first and the last are logistic regressions on the signs below.
struct MappingWeights {
  // One for each MappingFeature.
  std::vector<float> features;
  std::vector<float> relations;
  std::vector<float> listQuality;
  std::vector<float> factQuality;
  std::vector<float> belonging;
  std::vector<float> coherence;
  // As for Precedents.
  std::vector<WordId> precedents;
};

struct Analogy {
  // Its probabilities allow for there being no analogy at all.
  Mapping mapping;
  std::vector<SharedRelation> relations;
  Projection projection;
  // The probability, from even odds, that the systems are analogous and not paired by chance.
  float quality = 0;
  // What the quality is judged by. Each is empty where it does not apply.
  std::vector<float> listSigns;
  std::vector<float> factSigns;
  // For the source and the target.
  std::vector<std::vector<float>> coherenceSigns;
  // For each source concept of two lists.
  std::vector<std::vector<float>> matchSigns;
};

// The least at which stated structure outweighs any likeness of words.
constexpr float kDefaultStructure = 0.85F;

// `structure` goes from 0, where only the words count, to 1, where only stated facts do.
Analogy findAnalogy(const Pack& pack, PairEvidence mapsBy, const Analog& source,
                    const Analog& target, std::span<const int> pins, float structure,
                    const MappingWeights& weights);

// For each source relation with each target relation in turn, a row of signs that they mean the
// same: 1, and the features of two words.
Matrix relationSigns(const Pack& pack, PairEvidence mapsBy, std::span<const Term> source,
                     std::span<const Term> target);

}  // namespace relata
