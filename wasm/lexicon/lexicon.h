#pragma once

#include <deque>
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

// The vocabulary and its vectors. Shards may arrive in any order; until a word's has, no search
// finds it. Searches cover the first `scanned` words; the rest are rare, and are loaded only when a
// question names them or a link leads to them.
class Lexicon {
 public:
  Lexicon(int size, Layout layout) : Lexicon(size, size, layout) {}
  Lexicon(int size, int scanned, Layout layout);

  void addShard(ByteView bytes);

  int size() const { return static_cast<int>(words_.size()); }
  int scanned() const { return scanned_; }
  int dimensions() const { return layout_.dimensions; }
  bool exact() const { return layout_.exact; }

  bool has(WordId word) const { return word >= 0 && word < size() && inverseLengths_[word] > 0; }
  // Whether it is loaded and not rare. An answer may draw on such words without asking for them.
  bool scans(WordId word) const { return word < scanned_ && has(word); }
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

 private:
  const uint8_t* row(WordId word) const { return &rows_[word * layout_.rowBytes()]; }
  Eigen::Map<const Vector> floats(WordId word) const;
  void decode(WordId word, float* values) const;
  float score(WordId word, float dot, float priorWeight) const {
    return dot * inverseLengths_[word] + priorWeight / 255 * static_cast<float>(infos_[word].prior);
  }
  size_t slotOf(std::string_view text) const;

  Layout layout_;
  int scanned_;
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
