#pragma once

#include <cstdint>
#include <utility>

namespace relata {

// SplitMix64. The standard library's distributions and shuffle differ between implementations,
// and a seed must mean the same natively and in WebAssembly.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t next() {
    uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  // Uniform on 0 … count − 1.
  int below(uint64_t count) { return static_cast<int>(((next() >> 32) * count) >> 32); }

  // Uniform on [0, 1).
  float uniform() { return static_cast<float>(next() >> 40) * 0x1p-24F; }

  float normal();

  template <typename List>
  void shuffle(List& list) {
    for (auto size = list.size(); size > 1; --size) std::swap(list[size - 1], list[below(size)]);
  }

 private:
  uint64_t state_;
};

}  // namespace relata
