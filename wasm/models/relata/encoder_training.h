#pragma once

// Trains the networks that see only word vectors, on every scanned word's links except those
// between the `withheld` pairs, in either order.

#include <functional>
#include <optional>

#include "lexicon/links.h"
#include "models/relata/encoder.h"
#include "relations/relation.h"

namespace relata {

using Progress = std::function<void(float share)>;

// Pairs that share a fine-grained relation. Relations of one family share their basic logic.
struct PairGroup {
  int family;
  std::vector<WordPair> pairs;
  // Where it is one of the pack's named relations, its place among them.
  std::optional<int> relation = std::nullopt;
};

// A quarter of the groups' pairs are kept from the encoder. The ranker learns from those, and so
// learns how far to trust the encoder on pairs that it has not seen. The choice goes by spelling,
// so an encoder may be kept when the words are numbered anew.
bool keptForRanker(const Lexicon& lexicon, WordPair pair);

LinkGuesser trainLinkGuesser(const Lexicon& lexicon, const Links& links,
                             std::vector<WordPair> withheld, uint64_t seed,
                             const Progress& progress);

Encoder trainEncoder(const Lexicon& lexicon, const Links& links, std::vector<PairGroup> groups,
                     std::vector<WordPair> withheld, uint64_t seed, const Progress& progress);

}  // namespace relata
