#include "lexicon/codes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "common/random.h"

namespace relata {
namespace {

constexpr float kMiddle = 7.5F;
// The step, in standard deviations, at which 16 even levels fit a normal variable best (Max 1960).
constexpr float kStep = 0.3352F;

// The first two stages pair lanes of one register, and the other three pair registers.
void hadamard(float* block) {
  using namespace simd;
  constexpr int kRegisters = kCodeGroup / 4;
  F32 parts[kRegisters];
  for (F32& part : parts) {
    const auto x = load<F32>(block + 4 * (&part - parts));
    const F32 y = F32{x[1], x[0], x[3], x[2]} + x * F32{1, -1, 1, -1};
    part = F32{y[2], y[3], y[0], y[1]} + y * F32{1, 1, -1, -1};
  }
  for (int half = 1; half < kRegisters; half *= 2) {
    for (int i = 0; i < kRegisters; ++i) {
      if ((i & half) != 0) continue;
      const F32 low = parts[i];
      parts[i] += parts[i + half];
      parts[i + half] = low - parts[i + half];
    }
  }
  std::memcpy(block, parts, sizeof parts);
}

}  // namespace

Rotation::Rotation(int dimensions, uint64_t seed) : rounds_(3) {
  Random random(seed);
  const int size = codedDimensions(dimensions);
  const float scale = 1 / std::sqrt(float{kCodeGroup});
  for (auto& [order, signs] : rounds_) {
    order.resize(size);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    signs.resize(size);
    for (float& sign : signs) sign = random.below(2) == 0 ? scale : -scale;
  }
}

Vector Rotation::apply(std::span<const float> values) const {
  const Index size = rounds_[0].signs.size();
  Vector current = Vector::Zero(size);
  std::ranges::copy(values, current.data());
  Vector next(size);
  for (const auto& [order, signs] : rounds_) {
    for (Index i = 0; i < size; ++i) next[i] = current[order[i]] * signs[i];
    for (Index start = 0; start < size; start += kCodeGroup) hadamard(&next[start]);
    current.swap(next);
  }
  return current;
}

void encodeRow(const Vector& rotated, uint8_t* row) {
  const float scale =
      std::sqrt(static_cast<float>(rotated.size())) / (kStep * rotated.stableNorm());
  const Eigen::ArrayXi codes = (rotated.array() * scale + 8).max(0.F).min(15.F).cast<int>();
  for (Index start = 0; start < codes.size(); start += kCodeGroup) {
    for (Index lane = start; lane < start + 8; ++lane) {
      *row++ = codes[lane] | codes[lane + 8] << 4;
      *row++ = codes[lane + 16] | codes[lane + 24] << 4;
    }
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
