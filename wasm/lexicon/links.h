#pragma once

// Typed links between words: association lists and WordNet. A question needs only the rows of its
// own words, so they are fetched by shard.

#include <deque>
#include <span>
#include <vector>

#include "lexicon/lexicon.h"
#include "lexicon/link_kinds.h"

namespace relata {

enum class LinkSource : uint8_t {
  // The cue's own association list.
  kListed,
  // The other word's list.
  kReverse,
  kWordNet,
  // Reached in two steps, or lent by similar words.
  kIndirect,
};
constexpr int kLinkSources = 4;

struct Link {
  WordId word;
  uint8_t kind;
  LinkSource source;
  // From 1 to 15.
  uint8_t level;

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
