#pragma once

// One bit a dimension, to rule out most words before their codes are read.
//
// For a rotated unit vector w and a unit query q, sign(w)·q / √(2d/π) estimates w·q with a
// standard error of at most √((π/2 − 1)/d): .054 at 192 dimensions. Four signs index a 16-entry
// table of their share of that sum, and one SIMD lookup serves 16 words.

#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "common/matrix.h"
#include "common/simd.h"

namespace relata {

class SignIndex {
 public:
  // Words in a block, and blocks in a run.
  static constexpr int kBlock = 16;
  static constexpr int kRun = 4;

  SignIndex() = default;
  SignIndex(int words, int dimensions);

  void set(int word, const uint8_t* codes, uint8_t prior);

  // Calls `visit(word)` for each word whose cosine + priorWeight · prior/255 may reach the bar.
  // `visit` returns the new bar, which never falls.
  template <typename Visit>
  void scan(const Vector& query, float priorWeight, Visit visit) const {
    const Tables tables = makeTables(query, priorWeight);
    const auto sums = std::make_unique_for_overwrite<Sums[]>(blockCount());
    const auto peaks = std::make_unique_for_overwrite<Sums[]>(runCount());
    const int16_t promising = sumAll(tables, sums.get(), peaks.get());
    // The most promising words come first, so that the bar is high before the others are met.
    int16_t least = -1;
    for (const bool first : {true, false}) {
      for (int run = 0; run < runCount(); ++run) {
        if (peaks[run].above(first ? promising : least) == 0) continue;
        // Branches are dear here, so a run's words are gathered into one mask.
        uint64_t bits = 0;
        for (int block = 0; block < kRun; ++block) {
          const Sums& own = sums[run * kRun + block];
          const unsigned high = own.above(promising);
          bits |= static_cast<uint64_t>(first ? high : own.above(least) & ~high)
                  << (kBlock * block);
        }
        for (; bits != 0; bits &= bits - 1) {
          const int word = run * kRun * kBlock + std::countr_zero(bits);
          if (word < words_) least = tables.sumBelow(visit(word));
        }
      }
    }
  }

 private:
  struct Tables {
    // Entries are at most 31, so that a group's eight fit a byte.
    std::vector<simd::U8> entries;
    uint16_t priorFactor;
    float sumPerCosine;
    float sumAtZero;

    // The largest table sum that rules out reaching `bar`.
    int16_t sumBelow(float bar) const {
      return static_cast<int16_t>(std::max(-1.F, sumAtZero + bar * sumPerCosine));
    }
  };

  // The table sums of a block's even and odd words.
  struct Sums {
    simd::I16 even;
    simd::I16 odd;

    void raiseTo(const Sums& other) {
      even = even > other.even ? even : other.even;
      odd = odd > other.odd ? odd : other.odd;
    }

    // One bit for each word.
    unsigned above(int16_t least) const {
      using namespace simd;
      return highBits(U8((U16(even > least) >> 8) | (U16(odd > least) << 8)));
    }
  };

  int runCount() const { return (words_ + kRun * kBlock - 1) / (kRun * kBlock); }
  int blockCount() const { return runCount() * kRun; }
  // Writes each block's sums and each run's greatest. Returns a sum that some dozens of words
  // exceed.
  int16_t sumAll(const Tables& tables, Sums* sums, Sums* peaks) const;
  Tables makeTables(const Vector& query, float priorWeight) const;

  int words_ = 0;
  int groups_ = 0;
  // For each 16 words: their priors, then four bytes of signs for each 32 dimensions.
  std::vector<simd::U8> blocks_;
};

}  // namespace relata
