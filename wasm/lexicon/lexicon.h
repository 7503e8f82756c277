#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/shard.h"
#include "lexicon/sign_index.h"

namespace relata {

using WordId = int;
constexpr WordId kNoWord = -1;

struct Scored {
  WordId word;
  float score;

  // Best first; the earlier word wins a tie.
  bool operator<(const Scored& other) const {
    return score != other.score ? score > other.score : word < other.word;
  }
};

// Which words may be answers.
struct Filter {
  std::vector<WordId> excluded;
  bool allowBlocked = false;
};

// The scanned words that one question draws on: the core, and some clusters.
struct Reach {
  // The words before this one are the core.
  WordId core;
  int clusterSize;
  // The first word of each cluster.
  std::vector<WordId> starts = {};

  WordId startOf(WordId word) const { return word - word % clusterSize; }
  bool covers(WordId word) const {
    return word < core || std::ranges::find(starts, startOf(word)) != starts.end();
  }
};

// The vocabulary and its vectors. Shards may arrive in any order; until a word's has, no search
// finds it. Searches cover the first `scanned` words; the rest are rare, and are loaded only when a
// question names them or a link leads to them. The scanned words may lie in clusters of like
// meaning, a shard each, with the commonest answers first as the core. Without clusters, all are
// the core.
class Lexicon {
 public:
  Lexicon(int size, Layout layout) : Lexicon(size, size, layout) {}
  Lexicon(int size, int scanned, Layout layout);

  void addShard(ByteView bytes);
  // `core` counts words, and is a multiple of `size`.
  void setClusters(int size, int core);
  // A shard with an entry for each cluster: its centre, and its words' mean prior.
  void readCentres(ByteView bytes);

  int size() const { return static_cast<int>(words_.size()); }
  int scanned() const { return scanned_; }
  int dimensions() const { return layout_.dimensions; }
  bool exact() const { return layout_.exact; }

  bool has(WordId word) const { return word >= 0 && word < size() && inverseLengths_[word] > 0; }
  // Whether it is loaded and not rare.
  bool scans(WordId word) const { return word < scanned_ && has(word); }
  // Whether it is scanned, and in the core or the cluster of one of the others. Such a word is
  // loaded whenever they are, so an answer about them may draw on it without asking for it.
  bool beside(WordId word, WordId one, WordId other) const {
    const auto shares = [&](WordId with) {
      return with < scanned_ && with / clusterSize_ == word / clusterSize_;
    };
    return scans(word) && (word < core_ || shares(one) || shares(other));
  }
  // The core alone.
  Reach core() const { return {core_, clusterSize_}; }
  // Adds the word's cluster, unless it is rare. Returns whether that was new.
  bool extend(Reach& reach, WordId word) const;
  // Adds the `count` clusters that best fit a search, if their centres are loaded.
  void extend(Reach& reach, int count, const Vector& query, float priorWeight) const;
  bool admits(WordId word, const Filter& filter) const;
  // By exact spelling, among the loaded words.
  WordId find(std::string_view text) const;

  // These need has(word).
  std::string_view text(WordId word) const { return words_[word]; }
  WordInfo info(WordId word) const { return infos_[word]; }
  // At length 1.
  Vector vector(WordId word) const;
  Matrix vectors(std::span<const WordId> words) const;

  // For every loaded word, its cosine with the query plus priorWeight · prior/255.
  Vector scores(const Vector& query, float priorWeight = 0) const;
  // For each query, its cosines with the scanned words and then with the `rare` ones.
  std::vector<Vector> scores(std::span<const Vector> queries, std::span<const WordId> rare) const;
  // The best `count` scanned and admitted words by any scores.
  std::vector<Scored> best(const Vector& scores, int count, const Filter& filter) const;
  // best(scores(query, priorWeight), …), except that it passes over the words whose signs make
  // them very unlikely to be among the best.
  std::vector<Scored> search(const Vector& query, int count, const Filter& filter,
                             float priorWeight = 0) const;
  // The same among the words in reach.
  std::vector<Scored> search(const Reach& reach, const Vector& query, int count,
                             const Filter& filter, float priorWeight) const;

 private:
  const uint8_t* row(WordId word) const { return &rows_[word * layout_.rowBytes()]; }
  Eigen::Map<const Vector> floats(WordId word) const;
  void decode(WordId word, float* values) const;
  void prefetch(std::span<const WordId> words) const;
  float score(WordId word, float dot, float priorWeight) const {
    return dot * inverseLengths_[word] + priorWeight / 255 * static_cast<float>(infos_[word].prior);
  }
  size_t slotOf(std::string_view text) const;

  Layout layout_;
  int scanned_;
  WordId core_;
  int clusterSize_ = 1;
  std::shared_ptr<const Lexicon> centres_;
  std::deque<std::string> letters_;
  std::vector<std::string_view> words_;
  std::vector<WordInfo> infos_;
  // Zero until the word is loaded.
  std::vector<float> inverseLengths_;
  Bytes rows_;
  SignIndex signs_;
  // An open-addressing table of the words, by spelling.
  std::vector<WordId> slots_;
};

}  // namespace relata
