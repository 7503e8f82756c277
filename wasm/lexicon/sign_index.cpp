#include "lexicon/sign_index.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

#include "common/simd.h"
#include "lexicon/codes.h"

namespace relata {
namespace {

using Plane = SignIndex::Plane;
using simd::U8;

// A word is ruled out when its estimate is this many standard errors below the bar.
constexpr float kMargin = 2.2F;
// The query's unit of rounding, as a share of its root mean square.
constexpr float kStep = 0.7F;
// The words that set the first bar, and the least in each later batch.
constexpr int kPromising = 96;
constexpr size_t kBatch = 48;
constexpr int kPerPlane = SignIndex::kTile / 64;
constexpr int kPriorDigits = 8;
constexpr int kMostDigits = 24;

// A plane in registers.
constexpr int kParts = sizeof(Plane) / sizeof(U8);
using Parts = std::array<U8, kParts>;

U8 partOf(const Plane& plane, int part) { return simd::load<U8>(&plane.bits[2 * part]); }
void setPart(Plane& plane, int part, U8 value) { simd::store(&plane.bits[2 * part], value); }

// Adds planes, each with a weight, for one tile after another.
//
// Each binary digit has a running sum, which takes two terms at a time and passes a carry to the
// next digit. Complementing a full adder's inputs complements its outputs, so the terms that count
// when clear are added as they are, to a complemented sum, and their carries count when clear too.
class Counter {
 public:
  // `plane` is in the first tile, and `stride` leads to the next.
  void count(const Plane* plane, int stride, unsigned weight, bool whenClear) {
    most_ += weight;
    for (; weight != 0; weight &= weight - 1) {
      terms_[std::countr_zero(weight)][whenClear ? 1 : 0].push_back({plane, stride});
    }
  }

  // Lays out the carries, once all planes are named. Returns the number of digits.
  int prepare() {
    digits_ = std::bit_width(most_);
    size_t widest = 0;
    for (const auto& lists : terms_) widest = std::max(widest, lists[0].size() + lists[1].size());
    // Each digit reads one half of the carries, and writes the other.
    half_ = widest + 4;
    carries_ = std::make_unique_for_overwrite<Plane[]>(2 * half_);
    for (int digit = 0; digit < digits_; ++digit) {
      const Plane* carry = &carries_[digit % 2 * half_];
      for (const int whenClear : {0, 1}) {
        std::vector<Term>& terms = terms_[digit][whenClear];
        if (terms.size() % 2 != 0) terms.push_back({&kPadding[whenClear], 0});
        for (size_t at = 0; at < terms.size(); at += 2)
          terms_[digit + 1][whenClear].push_back({carry++, 0});
      }
    }
    return digits_;
  }

  [[gnu::noinline]] void sumNextTile(Plane* digits) {
    for (int digit = 0; digit < digits_; ++digit) {
      Parts sum{};
      Plane* carry = &carries_[digit % 2 * half_];
      for (std::vector<Term>& terms : terms_[digit]) {
        for (Term *term = terms.data(), *end = term + terms.size(); term != end; term += 2) {
          const Plane& first = term[0].next();
          const Plane& second = term[1].next();
          for (int part = 0; part < kParts; ++part) {
            const U8 a = partOf(first, part);
            const U8 b = partOf(second, part);
            const U8 half = sum[part] ^ a;
            sum[part] = half ^ b;
            // Made from the new sum, or V8 would put that off and run out of registers.
            setPart(*carry, part, (half | (a ^ b)) ^ sum[part]);
          }
          ++carry;
        }
        for (U8& part : sum) part = ~part;
      }
      for (int part = 0; part < kParts; ++part) setPart(digits[digit], part, sum[part]);
    }
  }

 private:
  struct Term {
    const Plane* plane;
    int stride;

    const Plane& next() { return *std::exchange(plane, plane + stride); }
  };

  // Terms that add nothing, when set and when clear.
  static constexpr std::array<Plane, 2> kPadding = [] {
    std::array<Plane, 2> planes{};
    planes[1].bits.fill(UINT64_MAX);
    return planes;
  }();

  // By digit, then by whether they count when clear.
  std::array<std::array<std::vector<Term>, 2>, kMostDigits + 1> terms_;
  std::unique_ptr<Plane[]> carries_;
  size_t half_ = 0;
  unsigned most_ = 0;
  int digits_ = 0;
};

// The nearest of 0, 1, 2, 4, 8 …
unsigned roundedWeight(float size) {
  return size >= 0.5F ? std::bit_floor(std::max(1U, static_cast<unsigned>(size * 4 / 3))) : 0;
}

}  // namespace

SignIndex::SignIndex(int words, int dimensions)
    : words_(words),
      dimensions_(dimensions),
      tiles_((words + kTile - 1) / kTile),
      planes_(static_cast<size_t>(tiles_) * planesPerTile()) {}

int SignIndex::planesPerTile() const { return dimensions_ + kPriorDigits + 1; }

// Eight words at a time make a byte of each plane. A code's highest bit is its sign.
void SignIndex::add(const Shard& shard) {
  using namespace simd;
  const int end = std::min(words_, shard.start + static_cast<int>(shard.words.size()));
  const size_t rowBytes = shard.layout.rowBytes();
  const ByteView rows = shard.rows();
  for (int first = shard.start; first < end; first = (first | 7) + 1) {
    const int last = std::min(end - 1, first | 7);
    Plane* plane = &planes_[static_cast<size_t>(first / kTile) * planesPerTile()];
    const auto mark = [&](int index, unsigned bits) {
      reinterpret_cast<uint8_t*>(&plane[index])[first % kTile / 8] |= bits;
    };
    for (size_t start = 0; start < rowBytes; start += 16, plane += kCodeGroup) {
      U16 low{};
      U16 high{};
      for (int word = first; word <= last; ++word) {
        const auto codes = load<U16>(&rows[(word - shard.start) * rowBytes + start]);
        low |= (codes >> 3 & 0x0101) << word % 8;
        high |= (codes >> 7 & 0x0101) << word % 8;
      }
      const std::array bytes{U8(low), U8(high)};
#pragma GCC unroll 32
      for (int at = 0; at < kCodeGroup; ++at) mark(at, bytes[at / 8 % 2][at % 8 * 2 + at / 16]);
    }
    for (int word = first; word <= last; ++word) {
      const unsigned bits = shard.infos[word - shard.start].prior | 1U << kPriorDigits;
      for (int digit = 0; digit <= kPriorDigits; ++digit)
        mark(digit, (bits >> digit & 1) << word % 8);
    }
  }
}

SignIndex::Estimates::Estimates(const SignIndex& index, const Vector& query, float priorWeight)
    : tiles_(index.tiles_) {
  constexpr float kHalfPi = std::numbers::pi_v<float> / 2;
  const auto dimensions = static_cast<float>(index.dimensions_);
  const int stride = index.planesPerTile();
  const Plane* plane = index.planes_.data();

  // With r for the rounded query, the sum is (sign(w)·r + |r|₁) / 2.
  Counter counter;
  const float perUnit = std::sqrt(dimensions) / kStep;
  float total = 0;
  float square = 0;
  float along = 0;
  for (const float value : query) {
    const unsigned weight = roundedWeight(std::abs(value) * perUnit);
    counter.count(plane++, stride, weight, value < 0);
    if (weight == 0) continue;
    total += static_cast<float>(weight);
    square += static_cast<float>(weight * weight);
    along += static_cast<float>(weight) * std::abs(value);
  }
  sumPerCosine_ = std::sqrt(dimensions / kHalfPi) * (along > 0 ? along : perUnit) / 2;
  sumAtZero_ = (total - kMargin * std::sqrt(square - along * along / kHalfPi)) / 2;
  for (int digit = 0; digit < kPriorDigits; ++digit) {
    const float weight = priorWeight * sumPerCosine_ * static_cast<float>(1 << digit) / 255;
    counter.count(plane++, stride, static_cast<unsigned>(std::rint(weight)), false);
  }

  digits_ = counter.prepare();
  planes_ = std::make_unique_for_overwrite<Plane[]>(static_cast<size_t>(tiles_) * (1 + digits_));
  for (Index tile = 0; tile < tiles_; ++tile) {
    Plane* own = &planes_[tile * (1 + digits_)];
    own[0] = plane[tile * stride];
    counter.sumNextTile(own + 1);
  }
}

// Finds the highest sum that kPromising words reach, a digit at a time from the highest.
std::span<const int> SignIndex::Estimates::takeBest() {
  // Each 64 words of which some have matched the digits so far, or passed them.
  struct Group {
    int place;
    uint64_t level;
    uint64_t ahead;
  };
  const auto bitsAt = [&](int place) -> uint64_t& {
    return reinterpret_cast<uint64_t*>(planes_.get())[place];
  };
  const auto storage =
      std::make_unique_for_overwrite<Group[]>(static_cast<size_t>(tiles_) * kPerPlane);
  std::span groups(storage.get(), static_cast<size_t>(tiles_) * kPerPlane);
  for (int tile = 0; tile < tiles_; ++tile) {
    for (int at = 0; at < kPerPlane; ++at) {
      const int place = tile * (1 + digits_) * kPerPlane + at;
      groups[tile * kPerPlane + at] = {place, bitsAt(place), 0};
    }
  }
  for (int digit = digits_; digit > 0; --digit) {
    const int offset = digit * kPerPlane;
    int count = 0;
    for (const Group& group : groups) {
      count += std::popcount(group.ahead | (group.level & bitsAt(group.place + offset)));
    }
    if (count == 0) continue;
    size_t kept = 0;
    for (Group group : groups) {
      const uint64_t set = group.level & bitsAt(group.place + offset);
      if (count >= kPromising) {
        group.level = set;
      } else {
        group.ahead |= set;
      }
      groups[kept] = group;
      kept += (group.level | group.ahead) != 0 ? 1 : 0;
    }
    groups = groups.first(kept);
  }
  for (const auto [place, level, ahead] : groups) {
    const int first = place / kPerPlane / (1 + digits_) * kTile + place % kPerPlane * 64;
    for (uint64_t bits = level | ahead; bits != 0; bits &= bits - 1) {
      words_.push_back(first + std::countr_zero(bits));
    }
    bitsAt(place) &= ~(level | ahead);
  }
  return words_;
}

std::span<const int> SignIndex::Estimates::takeNext(float bar) {
  const float least = std::ceil(sumAtZero_ + bar * sumPerCosine_);
  if (least >= static_cast<float>(1 << digits_)) next_ = tiles_;
  words_.clear();
  while (!done() && words_.size() < kBatch)
    list(next_++, static_cast<unsigned>(std::max(0.F, least)));
  return words_;
}

void SignIndex::Estimates::list(int tile, unsigned least) {
  const Plane* own = &planes_[static_cast<size_t>(tile) * (1 + digits_)];
  // Whether the digits so far, from the lowest, are at least those of `least`.
  Parts reached;
  reached.fill(~U8{});
  for (int digit = 0; digit < digits_; ++digit) {
    if ((least >> digit & 1) != 0) {
      for (int part = 0; part < kParts; ++part) reached[part] &= partOf(own[1 + digit], part);
    } else {
      for (int part = 0; part < kParts; ++part) reached[part] |= partOf(own[1 + digit], part);
    }
  }
  Plane chosen;
  for (int part = 0; part < kParts; ++part)
    setPart(chosen, part, reached[part] & partOf(own[0], part));
  // One loop takes all the words, as a loop for each 64 would often be mispredicted.
  unsigned occupied = 0;
  for (int at = 0; at < kPerPlane; ++at) occupied |= (chosen.bits[at] != 0 ? 1U : 0U) << at;
  while (occupied != 0) {
    const int at = std::countr_zero(occupied);
    const uint64_t bits = chosen.bits[at];
    words_.push_back(tile * kTile + 64 * at + std::countr_zero(bits));
    chosen.bits[at] = bits & (bits - 1);
    occupied &= occupied - (chosen.bits[at] == 0 ? 1 : 0);
  }
}

}  // namespace relata
