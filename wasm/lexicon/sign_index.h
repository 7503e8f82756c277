#pragma once

// One bit a dimension, to rule out most words before their codes are read.
//
// For a rotated unit vector w and a unit query q, sign(w)·q / √(2d/π) estimates w·q with a
// standard error of at most √((π/2 − 1)/d): .054 at 192 dimensions. Rounding q to 0, ±1, ±2, ±4 …
// raises that to about .06, leaves out a quarter of the dimensions, and makes the sum a count of
// bits. A "plane" holds one bit of many words, so a full adder of five logical operations counts
// for 128 words at once.

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "common/matrix.h"
#include "lexicon/shard.h"

namespace relata {

class SignIndex {
 public:
  // The words that are counted together.
  static constexpr int kTile = 1024;
  struct alignas(64) Plane {
    std::array<uint64_t, kTile / 64> bits;
  };

  SignIndex() = default;
  SignIndex(int words, int dimensions);

  // Takes the shard's words, apart from those past the index's end. No word may come twice.
  void add(const Shard& shard);

  // Calls `visit(words)` with batches of the words whose cosine + priorWeight · prior/255 may reach
  // the bar. `visit` returns the new bar, which never falls.
  template <typename Visit>
  void scan(const Vector& query, float priorWeight, Visit visit) const {
    Estimates estimates(*this, query, priorWeight);
    // The most promising words come first, so that the bar is high before the others are met.
    float bar = visit(estimates.takeBest());
    while (!estimates.done()) bar = visit(estimates.takeNext(bar));
  }

 private:
  // Every word's estimate, as a sum in binary with a plane for each digit. Each word is given out
  // once, in a list that lasts until the next call.
  class Estimates {
   public:
    Estimates(const SignIndex& index, const Vector& query, float priorWeight);
    // The hundred or so words with the highest sums.
    std::span<const int> takeBest();
    // The next tiles' words that may reach the bar.
    std::span<const int> takeNext(float bar);
    bool done() const { return next_ == tiles_; }

   private:
    void list(int tile, unsigned least);

    int tiles_;
    int next_ = 0;
    int digits_;
    float sumPerCosine_;
    float sumAtZero_;
    // For each tile: the words not yet given out, then the digits from the lowest.
    std::unique_ptr<Plane[]> planes_;
    std::vector<int> words_;
  };

  int planesPerTile() const;

  int words_ = 0;
  int dimensions_ = 0;
  int tiles_ = 0;
  // For each tile: the signs in each dimension, the priors' eight digits, and the loaded words.
  std::vector<Plane> planes_;
};

}  // namespace relata
