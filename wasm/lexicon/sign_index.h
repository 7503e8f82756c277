#pragma once

// One bit a dimension, to rule out most words before their codes are read.
//
// For a rotated unit vector w and a unit query q, sign(w)·q / √(2d/π) estimates w·q with a
// standard error of at most √((π/2 − 1)/d): .054 at 192 dimensions. Four signs index a 16-entry
// table of their share of that sum, and one SIMD lookup serves 16 words.

#include <bit>
#include <cstdint>
#include <vector>

#include "common/matrix.h"
#include "common/simd.h"

namespace relata {

class SignIndex {
 public:
  static constexpr int kBlock = 16;

  SignIndex() = default;
  SignIndex(int words, int dimensions);

  void set(int word, const uint8_t* codes, uint8_t prior);

  // Calls `visit(word)` for each word whose cosine + priorWeight · prior/255 may reach the bar.
  // `visit` returns the new bar, which never falls.
  template <typename Visit>
  void scan(const Vector& query, float priorWeight, Visit visit) const {
    using namespace simd;
    const Tables tables = makeTables(query, priorWeight);
    int16_t least = -1;
    const U8* block = blocks_.data();
    for (int first = 0; first < words_; first += kBlock) {
      const auto priors = U16(*block++);
      U16 even = ((priors & 255) * tables.priorFactor) >> 8;
      U16 odd = ((priors >> 8) * tables.priorFactor) >> 8;
      const U8* table = tables.entries.data();
      for (int group = 0; group < groups_; ++group, block += 4, table += 8) {
        U8 sum{};
        for (size_t i = 0; i < 4; ++i) {
          sum += lookup(table[2 * i], block[i] & 15) +
                 lookup(table[2 * i + 1], U8(U16(block[i]) >> 4) & 15);
        }
        even += U16(sum) & 255;
        odd += U16(sum) >> 8;
      }
      const U16 passed = (U16(I16(even) > least) & 255) | (U16(I16(odd) > least) << 8);
      for (unsigned bits = highBits(U8(passed)); bits != 0; bits &= bits - 1) {
        const int word = first + std::countr_zero(bits);
        if (word < words_) least = tables.sumBelow(visit(word));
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

  Tables makeTables(const Vector& query, float priorWeight) const;

  int words_ = 0;
  int groups_ = 0;
  // For each 16 words: their priors, then four bytes of signs for each 32 dimensions.
  std::vector<simd::U8> blocks_;
};

}  // namespace relata
