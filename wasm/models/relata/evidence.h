#pragma once

// What `relata` knows about a pair of words, as one row of numbers.

#include <span>
#include <vector>

#include "lexicon/links.h"
#include "models/relata/encoder.h"
#include "models/term.h"

namespace relata {

// The groups of features. A ranker's file stores a set of them by place.
RELATA_NAMED_ENUM(enum class, Group, kVectors, kBart, kForm, kWordnet, kAssociations, kTypes,
                  kEncoder)
constexpr int kGroups = kCountOf<Group>;

// A set of groups, one bit each.
struct Groups {
  unsigned bits = 0;

  bool has(Group group) const { return (bits >> static_cast<int>(group) & 1U) != 0; }
  Groups with(Group group) const { return {bits | 1U << static_cast<int>(group)}; }
};

Group groupOf(LinkSource source);

// The columns that describe a pair (x, y) by itself.
enum PairColumn : uint8_t {
  // For each kind of link: its strength in x's own list, in all other sources, and as guessed.
  kListedKinds = 0,
  kOtherKinds = kListedKinds + kKinds,
  kGuessedKinds = kOtherKinds + kKinds,
  // For each kind: how like y is to another word that x's own list has under it.
  kResembledKinds = kGuessedKinds + kKinds,
  // For each source, its strongest link.
  kSources = kResembledKinds + kKinds,
  kLinkCount = kSources + kLinkSources,
  kThroughStem,
  kHasList,
  kCosine,
  // Form: frequency, part of speech and spelling.
  kFrequency,
  kFrequencyGap,
  kPrior,
  kFirstPart,
  kSecondPart = kFirstPart + 4,
  kFirstInflected = kSecondPart + 4,
  kSecondInflected,
  kEndsInS,
  kEndsInIng,
  kEndsInEd,
  kEndsInLy,
  kFirstCapital,
  kSecondCapital,
  kPhrase,
  kSharedStart,
  kContains,
  kLengthGap,
  kPairColumns,
};

// One row for each pair.
struct Descriptions {
  Matrix columns;
  // The guesser's hidden layer, at length 1.
  Matrix hidden;
  // The encoder's. Empty without one, and for a list of words, where it would take too long.
  Matrix codes;
};

// Everything that a description draws on.
struct Knowledge {
  const Lexicon& lexicon;
  const Links& links;
  const LinkGuesser& guesser;
  // Null if the pack has none, or it is not loaded yet.
  const Encoder* encoder;
  Groups without;

  // The cue's links, from the sources that are in use. An inflected word also has its stem's.
  std::vector<Link> linksOf(WordId cue) const;

  // The pairs of `first` with each of `words`, whose vectors are the rows of `vectors`.
  Descriptions describe(const Term& first, std::span<const WordId> words,
                        const Matrix& vectors) const;
  Descriptions describe(const Term& first, const Term& second) const;

  // The mean description of a relation's examples, as one row.
  Descriptions profile(std::span<const WordPair> pairs) const;
};

// The stem whose links an inflected word shares, if any.
WordId stemOf(const Lexicon& lexicon, const Links& links, WordId word);

}  // namespace relata
