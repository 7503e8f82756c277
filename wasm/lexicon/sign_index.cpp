#include "lexicon/sign_index.h"

#include <cmath>
#include <numbers>

#include "lexicon/codes.h"

namespace relata {
namespace {

// A word is ruled out when its estimate is this many standard errors below the bar.
constexpr float kMargin = 2.2F;

}  // namespace

SignIndex::SignIndex(int words, int dimensions)
    : words_(words),
      groups_(dimensions / kCodeGroup),
      blocks_(static_cast<size_t>(blockCount()) * (1 + 4 * groups_)) {}

// A code's highest bit is its sign. Byte n of a group gets the signs of dimensions 8n … 8n + 7.
void SignIndex::set(int word, const uint8_t* codes, uint8_t prior) {
  using namespace simd;
  U8* block = &blocks_[static_cast<size_t>(word / kBlock) * (1 + 4 * groups_)];
  const int lane = word % kBlock;
  (*block++)[lane] = prior;
  const U8 evenThenOdd{0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15};
  for (int group = 0; group < groups_; ++group, codes += 16, block += 4) {
    const U8 bytes = lookup(load<U8>(codes), evenThenOdd);
    const unsigned low = highBits(bytes << 4);
    const unsigned high = highBits(bytes);
    block[0][lane] = low;
    block[1][lane] = high;
    block[2][lane] = low >> 8;
    block[3][lane] = high >> 8;
  }
}

int16_t SignIndex::sumAll(const Tables& tables, Sums* sums, Sums* peaks) const {
  using namespace simd;
  const size_t stride = 1 + 4 * groups_;
  // V8 builds a vector constant anew at each use, so the masks are hidden from the compiler.
  static const volatile uint8_t kLowNibble = 15;
  const U8 nibble = U8{} + kLowNibble;
  const U16 lowByte = U16(nibble | nibble << 4) >> 8;
  // The best sum at each of a block's 16 places.
  Sums best{};
  const U8* block = blocks_.data();
  // A run's blocks share each table as it is loaded.
  for (const Sums* end = peaks + runCount(); peaks < end; ++peaks, sums += kRun) {
    for (size_t i = 0; i < kRun; ++i) {
      const auto priors = U16(block[i * stride]);
      sums[i] = {I16(((priors & lowByte) * tables.priorFactor) >> 8),
                 I16(((priors >> 8) * tables.priorFactor) >> 8)};
    }
    ++block;
    const U8* table = tables.entries.data();
    for (int group = 0; group < groups_; ++group) {
      U8 sum[kRun]{};
      // Unrolled, this needs more registers than there are.
#pragma GCC unroll 1
      for (int byte = 0; byte < 4; ++byte, ++block, table += 2) {
        for (size_t i = 0; i < kRun; ++i) {
          const U8 signs = block[i * stride];
          sum[i] +=
              lookup(table[0], signs & nibble) + lookup(table[1], U8(U16(signs) >> 4) & nibble);
        }
      }
      for (size_t i = 0; i < kRun; ++i) {
        sums[i].even += I16(U16(sum[i]) & lowByte);
        sums[i].odd += I16(U16(sum[i]) >> 8);
      }
    }
    block += (kRun - 1) * stride;
    *peaks = sums[0];
    for (size_t i = 1; i < kRun; ++i) peaks->raiseTo(sums[i]);
    best.raiseTo(*peaks);
  }
  int16_t least = INT16_MAX;
  for (int lane = 0; lane < 8; ++lane)
    least = std::min<int16_t>({least, best.even[lane], best.odd[lane]});
  return static_cast<int16_t>(least - 1);
}

SignIndex::Tables SignIndex::makeTables(const Vector& query, float priorWeight) const {
  constexpr float kHalfPi = std::numbers::pi_v<float> / 2;
  const auto dimensions = static_cast<float>(query.size());
  const float signsPerCosine = std::sqrt(dimensions / kHalfPi);

  // An entry is Σ q over the positive signs, less its least value, in steps.
  float widest = 1e-20F;
  for (Index at = 0; at < query.size(); at += 4) {
    widest = std::max(widest, query.segment<4>(at).cwiseAbs().sum());
  }
  // The prior's share of the sum must fit a byte as well.
  const float perUnit = std::min(31 / widest, 2 * 255 / (signsPerCosine * priorWeight + 1e-20F));

  Tables tables;
  tables.entries.resize(query.size() / 4);
  for (Index at = 0; at < query.size(); at += 4) {
    for (int signs = 0; signs < 16; ++signs) {
      float sum = 0;
      for (int bit = 0; bit < 4; ++bit) {
        const float value = query[at + bit];
        sum += std::max(0.F, (signs >> bit & 1) != 0 ? value : -value);
      }
      tables.entries[at / 4][signs] = static_cast<uint8_t>(std::rint(sum * perUnit));
    }
  }
  // sign(w)·q = 2·sum/perUnit − |q|₁
  tables.sumPerCosine = signsPerCosine * perUnit / 2;
  tables.priorFactor = static_cast<uint16_t>(std::rint(priorWeight * tables.sumPerCosine));
  const float error = std::sqrt((kHalfPi - 1) / dimensions);
  tables.sumAtZero = query.cwiseAbs().sum() * perUnit / 2 - kMargin * error * tables.sumPerCosine;
  return tables;
}

}  // namespace relata
