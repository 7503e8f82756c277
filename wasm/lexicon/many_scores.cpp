// Lexicon::scores for several queries in one pass, so that each row's codes are unpacked once.

#include <algorithm>
#include <stdexcept>

#include "common/algebra.h"
#include "lexicon/lexicon.h"

namespace relata {
namespace {

using namespace simd;

constexpr int kRows = 2;
constexpr int kQueries = 5;
// Rows that are unpacked together. They stay in the first cache.
constexpr int kBlock = 32;

void unpack(const uint8_t* row, int groups, I16* lanes) {
  for (int group = 0; group < groups; ++group, row += 16, lanes += 4) {
    const auto codes = load<U16>(row);
    lanes[0] = I16(codes & 15);
    lanes[1] = I16((codes >> 4) & 15);
    lanes[2] = I16((codes >> 8) & 15);
    lanes[3] = I16(codes >> 12);
  }
}

// The lanes' sums of a and b, in the first two lanes.
I32 sumsOf(I32 a, I32 b) {
  const I32 halves = I32{a[0], b[0], a[1], b[1]} + I32{a[2], b[2], a[3], b[3]};
  return halves + I32{halves[2], halves[3], halves[0], halves[1]};
}

// `queries` holds each lane of all queries in turn. Writes kBlock sums for each query.
template <int Queries>
[[gnu::noinline]] void multiply(const I16* rows, const I16* queries, Index lanes, int32_t* sums) {
  for (Index first = 0; first < kBlock; first += kRows, rows += kRows * lanes) {
    I32 upper[Queries]{};
    I32 lower[Queries]{};
    const I16* query = queries;
    for (const I16* row = rows; row < rows + lanes; ++row, query += Queries) {
#pragma GCC unroll 5
      for (int i = 0; i < Queries; ++i) {
        upper[i] += dotPairs(row[0], query[i]);
        lower[i] += dotPairs(row[lanes], query[i]);
      }
    }
#pragma GCC unroll 5
    for (Index i = 0; i < Queries; ++i) {
      const I32 both = sumsOf(upper[i], lower[i]);
      std::memcpy(sums + i * kBlock + first, &both, kRows * sizeof(int32_t));
    }
  }
}

}  // namespace

std::vector<Vector> Lexicon::scores(std::span<const Vector> queries,
                                    std::span<const WordId> rare) const {
  std::vector<Vector> all;
  const Index lanes = dimensions() / 8;
  std::vector<I16> block(kBlock * lanes);
  for (size_t first = 0; first < queries.size(); first += kQueries) {
    const Index count = std::min<Index>(kQueries, std::ssize(queries) - static_cast<Index>(first));
    std::vector<CodedQuery> coded;
    std::vector<I16> joined(lanes * count);
    for (Index i = 0; i < count; ++i) {
      const Vector direction = unit(queries[first + i]);
      const CodedQuery& query = coded.emplace_back(direction);
      const auto cosineOf = [&](WordId word) {
        return score(word, exact() ? floats(word).dot(direction) : query.dot(row(word)), 0);
      };
      Vector& cosines = all.emplace_back(scanned_ + rare.size());
      for (Index at = 0; at < std::ssize(rare); ++at) {
        if (!has(rare[at])) throw std::out_of_range("That word is not loaded.");
        cosines[scanned_ + at] = cosineOf(rare[at]);
      }
      for (WordId word = exact() ? 0 : scanned_ / kBlock * kBlock; word < scanned_; ++word)
        cosines[word] = cosineOf(word);
      for (Index lane = 0; lane < lanes; ++lane) joined[lane * count + i] = query.lane(lane);
    }

    constexpr decltype(&multiply<1>) kKernels[] = {multiply<1>, multiply<2>, multiply<3>,
                                                   multiply<4>, multiply<5>};
    int32_t sums[kQueries * kBlock];
    for (WordId start = 0; !exact() && start + kBlock <= scanned_; start += kBlock) {
      unpack(row(start), kBlock * dimensions() / kCodeGroup, block.data());
      kKernels[count - 1](block.data(), joined.data(), lanes, sums);
      for (Index i = 0; i < count; ++i) {
        float* cosines = &all[first + i][start];
        for (Index at = 0; at < kBlock; at += 4) {
          store(cosines + at, coded[i].dots(load<I32>(sums + i * kBlock + at)) *
                                  load<F32>(&inverseLengths_[start + at]));
        }
      }
    }
  }
  return all;
}

}  // namespace relata
