#pragma once

// Four floats at once. The compilers' vector types give the same arithmetic, bit for bit, as
// WebAssembly SIMD and as SSE.

#include <bit>
#include <cstdint>
#include <numbers>

namespace relata::network {

constexpr int kLanes = 4;
using Lanes = float __attribute__((vector_size(16)));
using LaneBits = uint32_t __attribute__((vector_size(16)));

// How many groups of `size` hold `count` things.
constexpr int groupsOf(int size, int count) { return (count + size - 1) / size; }

inline Lanes splat(float value) { return Lanes{value, value, value, value}; }

// Summing the lanes of four vectors takes two steps. This one leaves two terms of each of two sums.
inline Lanes halfSums(Lanes a, Lanes b) {
  return __builtin_shufflevector(a, b, 0, 4, 1, 5) + __builtin_shufflevector(a, b, 2, 6, 3, 7);
}

inline Lanes wholeSums(Lanes low, Lanes high) {
  return __builtin_shufflevector(low, high, 0, 1, 4, 5) +
         __builtin_shufflevector(low, high, 2, 3, 6, 7);
}

// Lane l of the result is the sum of the lanes of rows[l].
inline Lanes sumEach(const Lanes* rows) {
  return wholeSums(halfSums(rows[0], rows[1]), halfSums(rows[2], rows[3]));
}

// Clamps to ±limit with the integer units, as the floating-point adders are the bottleneck. As
// signed integers positive floats sort by size; as unsigned ones negative floats do, above them.
inline Lanes clampSize(Lanes values, float limit) {
  using Signed = int32_t __attribute__((vector_size(16)));
  const auto given = std::bit_cast<Signed>(values);
  const auto top = std::bit_cast<Signed>(splat(limit));
  const auto capped = std::bit_cast<LaneBits>(given < top ? given : top);
  const auto bottom = std::bit_cast<LaneBits>(splat(-limit));
  return std::bit_cast<Lanes>(capped < bottom ? capped : bottom);
}

// The first stage of the sigmoid: the power of two that equals exp(−x). Saturating at 2^±40 keeps
// products of activations clear of slow subnormal numbers.
inline Lanes sigmoidPower(Lanes x) { return clampSize(x * -std::numbers::log2e_v<float>, 40); }

struct Fraction {
  Lanes above;
  Lanes below;
};

// The second: 1 / (1 + 2^power), not yet divided.
//
// Write 2^power = 2^k · 2^f, with k whole and |f| ≤ ½. A rational fit gives 2^f ≈ (p + q) / (p − q)
// for p = a + f² and q = b·f, so the fit's division and the sigmoid's are the same one.
inline Fraction sigmoidFraction(Lanes power) {
  constexpr float kEven = 25.0391067F;
  constexpr float kOdd = 8.67783884F;
  // Adding this rounds to a whole number, which is left in the low bits.
  constexpr float kRounder = 0x1.8p23F;

  const Lanes rounded = power + kRounder;
  const Lanes f = power - (rounded - kRounder);
  const Lanes p = f * f + kEven;
  const Lanes q = f * kOdd;
  const LaneBits exponent = std::bit_cast<LaneBits>(rounded) << 23;
  const auto scaled = std::bit_cast<Lanes>(std::bit_cast<LaneBits>(p + q) + exponent);
  return {p - q, (p - q) + scaled};
}

// 1 / (1 + exp(−x)), with a relative error under 3e-6.
inline Lanes sigmoid(Lanes x) {
  const auto [above, below] = sigmoidFraction(sigmoidPower(x));
  return above / below;
}

}  // namespace relata::network
