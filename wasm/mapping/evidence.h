#pragma once

// What speaks for matching one system's concepts with another's, from what is known of the words.

#include <array>

#include "mapping/precedents.h"
#include "models/model.h"

namespace relata {

RELATA_NAMED_ENUM(
    enum, MappingFeature,
    // Of two words: how like each is to the nearest of the other's kin (synonyms, categories, kinds
    // and fellow members); the guess that they are synonyms; a link of kinship; one of contrast.
    kNearestKin, kGuessedSynonymy, kKinLink, kContrastLink,
    // From here on, all but kPrecedent and kForetold are dot products of descriptions.
    kWordCosine, kWordClass, kWordEnding,
    // The mean vectors of their kin, and of all the words that they are linked to.
    kKinCosine, kLinkedCosine,
    // Of two concepts, each within its own system: the kinds of link that it has with the rest, the
    // encoder's view of the same, and how much closer it is to the rest than they are.
    kSystemRole, kEncodedRole, kCentrality,
    // The mean vectors of the kin that fit the system, and of what they do, cause and are like.
    kSenseCosine, kConductCosine,
    // The precedent for the match; how like each is to the partners that the precedents foretell
    // for the other; and how alike those partners are.
    kPrecedent, kForetold, kPartnerCosine,
    // Of two ordered pairs, one in each system.
    kPairCloseness, kPairOffset, kPairBart,
    // Links in the lists and WordNet; the same with the guesser's kinds; its hidden layer.
    kPairLinks, kPairKinds, kPairHidden,
    // The two halves of the encoder's code, and its embedding less what each word brings to any
    // pair.
    kEncodedKinds, kEncodedPair, kEncodedContrast)
constexpr int kMappingFeatures = kCountOf<MappingFeature>;
constexpr int kWordFeatures = kSystemRole;
constexpr int kConceptFeatures = kPairCloseness;

// A concept's mean and highest cosine with the others of its system, and the same for the evidence
// of a link with them.
enum Bond : uint8_t { kMeanCosine, kBestCosine, kMeanLink, kBestLink, kBonds };

// One list of concepts, with each concept and each ordered pair described once.
struct System {
  // Describes only what `mapsBy` calls for. `relata` needs the concepts' links and every common
  // word. Without `pairs`, the words are described each by itself.
  System(const Pack& pack, PairEvidence mapsBy, std::span<const Term> concepts, bool pairs = true);

  // Adds what the precedents say of the concepts.
  void recall(const Precedents& precedents);

  Index size() const { return std::ssize(words); }

  std::vector<WordId> words;
  // A row for each concept, or row i·size + j for the pair (i, j), zero where i = j. A feature
  // that is not a dot product, or that the model does not use, has no columns.
  std::array<Matrix, kMappingFeatures> descriptions;
  // For each pair, how far it has each nameable relation, from 0 to 1: the kinds of link for
  // `relata`, and BART's directed relations for `bart-gen`.
  Matrix relations;
  // For each concept, its links; and its own vector and its kin's, shortened as the link is weaker.
  std::vector<std::vector<Link>> links;
  std::vector<Matrix> kin;
  // For each concept, how well it fits the rest: a column for each Bond.
  Matrix bonds;
  Recalled recalled;
};

// One feature: sources × targets, or the source's pairs × the target's. Empty if it is not in use.
Matrix compareBy(const Pack& pack, const System& source, const System& target, int feature);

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
