#pragma once

// What speaks for matching one system's concepts with another's.

#include <array>

#include "models/model.h"

namespace relata {

RELATA_NAMED_ENUM(
    enum, MappingFeature,
    // Of two concepts. The first five are dot products of their descriptions.
    kWordCosine, kWordClass, kWordEnding,
    // The mean vectors of their kin: synonyms, categories, kinds and fellow members.
    kKinCosine,
    // The kinds of link that each has with the rest of its own system.
    kSystemRole,
    // How like each is to the nearest of the other's kin.
    kNearestKin, kGuessedSynonymy,
    // Of two ordered pairs, one in each system. All are dot products.
    kPairCloseness, kPairOffset, kPairBart,
    // Links in the lists and WordNet; the same with the guesser's kinds; its hidden layer.
    kPairLinks, kPairKinds, kPairHidden)
constexpr int kMappingFeatures = kCountOf<MappingFeature>;

// One list of concepts, with each concept and each ordered pair described once.
struct System {
  // Describes only what `mapsBy` calls for. `relata` needs the concepts' links and every word.
  System(const Pack& pack, PairEvidence mapsBy, std::span<const Term> concepts);

  Index size() const { return descriptions[kWordCosine].rows(); }

  // A row for each concept, or row i·size + j for the pair (i, j), zero where i = j. A feature
  // that is not a dot product, or that the model does not use, has no columns.
  std::array<Matrix, kMappingFeatures> descriptions;
  // For each pair, how far it has each nameable relation, from 0 to 1: the kinds of link for
  // `relata`, and BART's directed relations for `bart-gen`.
  Matrix relations;
  // For each concept, its own vector and its kin's, shortened as the link is weaker.
  std::vector<Matrix> kin;
};

// Two systems set against each other.
struct Affinity {
  // Sources × targets.
  Matrix concepts;
  // The source's pairs × the target's.
  Matrix pairs;
};

// `weights` has one for each feature.
Affinity compareSystems(const Pack& pack, const System& source, const System& target,
                        std::span<const float> weights);

}  // namespace relata
