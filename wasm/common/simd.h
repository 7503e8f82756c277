#pragma once

// 128-bit vectors through the compiler's vector extensions, and the few operations they lack.

#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE4_1__)
#include <smmintrin.h>
#endif

namespace relata::simd {

using U8 = uint8_t __attribute__((vector_size(16)));
using I16 = int16_t __attribute__((vector_size(16)));
using U16 = uint16_t __attribute__((vector_size(16)));
using I32 = int32_t __attribute__((vector_size(16)));
using F32 = float __attribute__((vector_size(16)));

template <typename Lanes>
Lanes load(const void* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

template <typename Lanes>
void store(void* to, Lanes lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

// WebAssembly cannot prefetch. This reads a byte of each cache line; the caller must use the sum.
inline unsigned touch(const uint8_t* bytes, size_t size) {
  unsigned sum = bytes[size - 1];
#pragma GCC unroll 1
  for (size_t at = 0; at < size; at += 64) sum += bytes[at];
  return sum;
}

// table[index[i]] in each lane. Indices are below 16.
inline U8 lookup(U8 table, U8 index) {
#if defined(__wasm_simd128__)
  return U8(wasm_i8x16_swizzle(v128_t(table), v128_t(index)));
#elif defined(__SSE4_1__)
  return U8(_mm_shuffle_epi8(__m128i(table), __m128i(index)));
#else
  U8 out;
  for (int i = 0; i < 16; ++i) out[i] = table[index[i]];
  return out;
#endif
}

// a[2i]·b[2i] + a[2i+1]·b[2i+1] in each lane.
inline I32 dotPairs(I16 a, I16 b) {
#if defined(__wasm_simd128__)
  return I32(wasm_i32x4_dot_i16x8(v128_t(a), v128_t(b)));
#elif defined(__SSE4_1__)
  return I32(_mm_madd_epi16(__m128i(a), __m128i(b)));
#else
  I32 out;
  for (int i = 0; i < 4; ++i) out[i] = a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1];
  return out;
#endif
}

// One bit for each byte: its highest.
inline unsigned highBits(U8 lanes) {
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(v128_t(lanes));
#elif defined(__SSE4_1__)
  return _mm_movemask_epi8(__m128i(lanes));
#else
  unsigned bits = 0;
  for (int i = 0; i < 16; ++i) bits |= (lanes[i] >> 7U) << i;
  return bits;
#endif
}

}  // namespace relata::simd
