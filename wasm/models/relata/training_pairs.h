#pragma once

#include <algorithm>

#include "models/relata/link_examples.h"

namespace relata {

// Tells whether a pair was trained on, in either order, without holding the pairs themselves. With
// 31 bits for each, about one other pair in 50,000 is mistaken for one.
class TrainingPairs {
 public:
  explicit TrainingPairs(std::span<const WordPair> pairs) {
    for (const WordPair pair : pairs) marks_.push_back(markOf(pair));
    std::ranges::sort(marks_);
    marks_.erase(std::ranges::unique(marks_).begin(), marks_.end());
  }
  explicit TrainingPairs(ByteReader& reader) {
    for (int left = reader.count(INT32_MAX); left > 0; --left)
      marks_.push_back(reader.count(INT32_MAX));
    ByteReader::require(std::ranges::is_sorted(marks_));
  }
  void write(ByteWriter& writer) const {
    writer.count(marks_.size());
    for (const int mark : marks_) writer.count(mark);
  }

  bool has(WordPair pair) const { return std::ranges::binary_search(marks_, markOf(pair)); }

 private:
  static int markOf(WordPair pair) { return drawFor(pair, 2).below(INT32_MAX); }

  std::vector<int> marks_;
};

}  // namespace relata
