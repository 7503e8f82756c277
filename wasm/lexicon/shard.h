#pragma once

// A shard is a run of words with their vectors: one file of a pack.

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/codes.h"
#include "pack/bytes.h"

namespace relata {

constexpr int kMostWords = 4'000'000;
constexpr int kMostDimensions = 4096;
constexpr size_t kMostVectorBytes = 2'000'000'000;

struct WordInfo {
  // Bits of `traits`. The lowest four say whether it can be a noun, verb, adjective and adverb;
  // the next two number the usual one of these.
  static constexpr uint8_t kInflected = 64;
  static constexpr uint8_t kBlocked = 128;

  // Zipf frequency, times 8.
  uint8_t frequency = 0;
  // How readily it is given as an answer, from 0 to 255.
  uint8_t prior = 0;
  uint8_t traits = 0;

  bool canBe(int partOfSpeech) const { return (traits >> partOfSpeech & 1) != 0; }
  int partOfSpeech() const { return traits >> 4 & 3; }
  bool inflected() const { return (traits & kInflected) != 0; }
  bool blocked() const { return (traits & kBlocked) != 0; }
};

struct Layout {
  // As stored: a multiple of 32 when quantised.
  int dimensions;
  // Floats as they were given, instead of rotated 4-bit codes.
  bool exact;

  size_t rowBytes() const { return exact ? dimensions * sizeof(float) : dimensions / 2; }
  bool operator==(const Layout&) const = default;
};

// A parsed shard. It points into the bytes that it was read from.
struct Shard {
  Layout layout;
  int start;
  std::vector<std::string_view> words;
  std::vector<WordInfo> infos;
  ByteView stored;
  // Only if the file has fewer bits than `layout`.
  Bytes refined;

  // In `layout`.
  ByteView rows() const { return refined.empty() ? stored : refined; }
};

Shard readShard(ByteView bytes);

// Collects words in any order, then writes them as shards in the pack's order.
class ShardWriter {
 public:
  ShardWriter(int dimensions, bool exact, uint64_t seed);

  // The word has no line break; the vector is finite and not zero.
  void add(std::string_view word, std::span<const float> values);

  Layout layout() const { return layout_; }
  int size() const { return static_cast<int>(words_.size()); }
  const std::string& word(int index) const { return words_.at(index); }

  // The added words at `indices`, as the pack's words from `start` on. `coarse` codes take half the
  // room, which is enough for rare words.
  Bytes write(int start, std::span<const int> indices, std::span<const WordInfo> infos,
              bool coarse = false) const;

  // The vectors of the added words at `indices`, as a pack would give them.
  Matrix vectors(std::span<const int> indices) const;
  // For Lexicon::readCentres. Each run of `size` of the words at `indices` is a cluster.
  Bytes writeCentres(std::span<const int> indices, std::span<const WordInfo> infos, int size) const;

 private:
  // Rows are kept in pages so that growing never copies them.
  static constexpr size_t kPageRows = 1024;

  const uint8_t* row(int index) const {
    return &pages_.at(index / kPageRows)[index % kPageRows * layout_.rowBytes()];
  }

  int givenDimensions_;
  Layout layout_;
  std::optional<Rotation> rotation_;
  std::deque<std::string> words_;
  std::vector<Bytes> pages_;
};

}  // namespace relata
