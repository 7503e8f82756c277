#include "lexicon/codes.h"

#include <algorithm>
#include <cmath>

#include "common/random.h"

namespace relata {
namespace {

constexpr size_t kRounds = 3;
constexpr float kMiddle = 7.5F;
// The step, in standard deviations, at which 16 even levels fit a normal variable best (Max 1960).
constexpr float kStep = 0.3352F;

// Gathers the values, flips their signs, and takes the transform's two stages within a register.
// In one loop with the other stages, V8 runs out of registers.
void gather(const float* const* sources, const float* signs, std::span<float> values) {
  using namespace simd;
  float* const end = values.data() + values.size();
#pragma GCC unroll 1
  for (float* to = values.data(); to != end; to += 4, sources += 4, signs += 4) {
    const F32 x = F32{*sources[0], *sources[1], *sources[2], *sources[3]} * load<F32>(signs);
    const F32 y = F32{x[1], x[0], x[3], x[2]} + x * F32{1, -1, 1, -1};
    store(to, F32{y[2], y[3], y[0], y[1]} + y * F32{1, 1, -1, -1});
  }
}

// The other three stages of a block's transform, which pair registers.
void finishHadamard(float* block) {
  using namespace simd;
  constexpr int kRegisters = kCodeGroup / 4;
  F32 parts[kRegisters];
  for (Index i = 0; i < kRegisters; ++i) parts[i] = load<F32>(block + 4 * i);
#pragma GCC unroll 3
  for (int stage = 0; stage < 3; ++stage) {
    const int half = 1 << stage;
#pragma GCC unroll 8
    for (int i = 0; i < kRegisters; ++i) {
      if ((i & half) != 0) continue;
      const F32 low = parts[i];
      parts[i] += parts[i + half];
      parts[i + half] = low - parts[i + half];
    }
  }
  for (Index i = 0; i < kRegisters; ++i) store(block + 4 * i, parts[i]);
}

}  // namespace

Rotation::Rotation(int dimensions, uint64_t seed)
    : stages_(kRounds + 1, Vector::Zero(codedDimensions(dimensions))), rounds_(kRounds) {
  Random random(seed);
  const float scale = 1 / std::sqrt(float{kCodeGroup});
  for (size_t round = 0; round < kRounds; ++round) {
    auto& [sources, signs] = rounds_[round];
    for (const float& value : stages_[round]) sources.push_back(&value);
    random.shuffle(sources);
    signs.resize(std::ssize(sources));
    for (float& sign : signs) sign = random.below(2) == 0 ? scale : -scale;
  }
}

const Vector& Rotation::apply(std::span<const float> values) {
  // Not by memcpy, which goes through JavaScript at this size.
  stages_[0].head(std::ssize(values)) = asVector(values);
  for (size_t round = 0; round < kRounds; ++round) {
    const auto& [sources, signs] = rounds_[round];
    const std::span result(stages_[round + 1].data(), sources.size());
    gather(sources.data(), signs.data(), result);
    for (size_t start = 0; start < result.size(); start += kCodeGroup)
      finishHadamard(&result[start]);
  }
  return stages_.back();
}

void encodeRow(const Vector& rotated, uint8_t* row) {
  using namespace simd;
  const float square = rotated.squaredNorm();
  const float length = std::isnormal(square) ? std::sqrt(square) : rotated.stableNorm();
  const float scale = std::sqrt(static_cast<float>(rotated.size())) / (kStep * length);
  // Adding 2²³ leaves a whole number in the low bits, with no conversion that saturates.
  const auto codes = [&](Index at) {
    F32 x = load<F32>(rotated.data() + at) * scale + kMiddle;
    x = x < 0 ? F32{} : x;
    x = 15 < x ? F32{} + 15 : x;
    return I32(x + 0x1p23F) & 15;
  };
  const auto lanes = [&](Index at) {
    return U16(codes(at) | codes(at + 8) << 4 | codes(at + 16) << 8 | codes(at + 24) << 12);
  };
  for (Index start = 0; start < rotated.size(); start += kCodeGroup, row += 16) {
    const U16 low = lanes(start);
    const U16 high = lanes(start + 4);
    store(row, U16{low[0], low[2], low[4], low[6], high[0], high[2], high[4], high[6]});
  }
}

void decodeRow(const uint8_t* row, int dimensions, float scale, float* values) {
  using namespace simd;
  for (int start = 0; start < dimensions; start += kCodeGroup, row += 16) {
    auto codes = load<U16>(row);
    for (int nibble = 0; nibble < 4; ++nibble, codes >>= 4, values += 8) {
      const U16 c = codes & 15;
      store(values, (__builtin_convertvector(I32{c[0], c[1], c[2], c[3]}, F32) - kMiddle) * scale);
      store(values + 4,
            (__builtin_convertvector(I32{c[4], c[5], c[6], c[7]}, F32) - kMiddle) * scale);
    }
  }
}

float rowLength(const uint8_t* row, int dimensions) {
  using namespace simd;
  I32 sum{};
  for (int start = 0; start < dimensions; start += kCodeGroup, row += 16) {
    auto codes = load<U16>(row);
    for (int nibble = 0; nibble < 4; ++nibble, codes >>= 4) {
      const I16 doubled = I16(codes & 15) * 2 - 15;
      sum += dotPairs(doubled, doubled);
    }
  }
  return std::sqrt(static_cast<float>(sum[0] + sum[1] + sum[2] + sum[3])) / 2;
}

// 14 bits and a sign: the sum over 4,096 dimensions still fits 32 bits.
CodedQuery::CodedQuery(const Vector& query)
    : values_(query.size()), step_(std::max(query.cwiseAbs().maxCoeff(), 1e-20F) / 16383) {
  for (Index i = 0; i < query.size(); ++i) {
    values_[i] = static_cast<int16_t>(std::rint(query[i] / step_));
    offset_ += kMiddle * step_ * static_cast<float>(values_[i]);
  }
}

}  // namespace relata
