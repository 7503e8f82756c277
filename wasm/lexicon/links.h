#pragma once

// Typed links between words: association lists and WordNet. A question needs only the rows of its
// own words, so they are fetched by shard.

#include <deque>
#include <span>
#include <vector>

#include "lexicon/lexicon.h"
#include "lexicon/link_kinds.h"

namespace relata {

// The cue's own association list; the other word's list; WordNet; and links that are reached in two
// steps, or lent by similar words.
RELATA_NAMED_ENUM(enum class, LinkSource, kListed, kReverse, kWordnet, kIndirect)
constexpr int kLinkSources = kCountOf<LinkSource>;

struct Link {
  WordId word;
  uint8_t kind = kNoLink;
  LinkSource source;
  // From 1 to 15.
  uint8_t level;
  // As in the pack, where it may be one of kNarrowKinds.
  uint8_t storedKind = kind;

  const LinkKind& about() const { return kLinkKinds[kind]; }
  float strength() const { return static_cast<float>(level) / 15; }
};

// The links to `word` in a sorted row.
std::span<const Link> linksTo(std::span<const Link> row, WordId word);

class Links {
 public:
  explicit Links(int words) : rows_(words) {}

  void addShard(ByteView bytes);

  // Sorted by word. Empty until its shard is added.
  std::span<const Link> from(WordId cue) const { return rows_.at(cue); }

  // The shard of rows `start` onward.
  static Bytes write(int start, std::vector<std::vector<Link>> rows);

 private:
  std::deque<std::vector<Link>> shards_;
  std::vector<std::span<const Link>> rows_;
};

}  // namespace relata
