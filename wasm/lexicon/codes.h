#pragma once

// Vectors at four bits a dimension. Code c stands for c − 7.5; only the direction is kept.
// Each 16 bytes hold 32 dimensions as eight 16-bit lanes: nibble n of lane j is dimension 8n + j.

#include <cstdint>
#include <vector>

#include "common/matrix.h"
#include "common/simd.h"

namespace relata {

constexpr int kCodeGroup = 32;

// The dimensions that codes for vectors of this size have.
inline int codedDimensions(int dimensions) {
  return (dimensions + kCodeGroup - 1) / kCodeGroup * kCodeGroup;
}

// A seeded rotation that spreads every direction over all dimensions, so that one step size fits
// them all. It is made of sign flips, shuffles and Hadamard blocks, which take d·log d steps.
class Rotation {
 public:
  Rotation(int dimensions, uint64_t seed);
  Rotation(Rotation&&) = default;
  Rotation& operator=(Rotation&&) = default;

  // Pads with zeros to codedDimensions(). The result lasts until the next call.
  const Vector& apply(std::span<const float> values);

 private:
  struct Round {
    // Where each value comes from, in the stage before.
    std::vector<const float*> sources;
    Vector signs;
  };
  // The input, then the result of each round.
  std::vector<Vector> stages_;
  std::vector<Round> rounds_;
};

void encodeRow(const Vector& rotated, uint8_t* row);
void decodeRow(const uint8_t* row, int dimensions, float scale, float* values);
// The length of the decoded row at scale 1.
float rowLength(const uint8_t* row, int dimensions);

// A query in 16-bit integers, for dot products with coded rows.
class CodedQuery {
 public:
  explicit CodedQuery(const Vector& query);

  float dot(const uint8_t* row) const {
    using namespace simd;
    I32 sum{};
    for (const int16_t* part = values_.data(); part < values_.data() + values_.size();
         part += kCodeGroup, row += 16) {
      const auto codes = load<U16>(row);
      sum += (dotPairs(I16(codes & 15), load<I16>(part)) +
              dotPairs(I16((codes >> 4) & 15), load<I16>(part + 8))) +
             (dotPairs(I16((codes >> 8) & 15), load<I16>(part + 16)) +
              dotPairs(I16(codes >> 12), load<I16>(part + 24)));
    }
    sum += I32{sum[2], sum[3], sum[0], sum[1]};
    return static_cast<float>(sum[0] + sum[1]) * step_ - offset_;
  }

  // For products of one's own: eight of its integers, and four rows' sums as dot products.
  simd::I16 lane(Index index) const { return simd::load<simd::I16>(&values_[8 * index]); }
  simd::F32 dots(simd::I32 sums) const {
    return __builtin_convertvector(sums, simd::F32) * step_ - offset_;
  }

 private:
  std::vector<int16_t> values_;
  float step_;
  float offset_ = 0;
};

}  // namespace relata
