#pragma once

// Names the relation between two words. Each of the pack's relations, and "none of them", gets a
// row of evidence; a weighted sum and a softmax make these probabilities.

#include "models/relata/evidence.h"

namespace relata {

RELATA_NAMED_ENUM(enum, NamingColumn,
                  // How well the pair agrees with a relation's examples.
                  kByEmbedding, kByEncodedKinds, kByLinks, kByGuess, kByBart, kByForm, kByCloseness,
                  // In the last row only: how unrelated the pair looks.
                  kNoneBias, kNoneByGuess, kNoneByEncoder, kNoneByCosine, kNoneByLinks)
constexpr int kNamingColumns = kCountOf<NamingColumn>;

// A row for each directed relation, and a last one for "none of them".
Matrix namingRows(const Knowledge& knowledge, const RelationSet& relations,
                  const Descriptions& profiles, const TermPair& pair);

// Where fitting starts, and what a pack that was saved without weights uses.
Vector usualNamingWeights();

struct NamingExample {
  Matrix rows;
  int answer;
};

// Maximum likelihood, which is what calibrates the probabilities.
Vector fitNaming(std::span<const NamingExample> examples);

}  // namespace relata
