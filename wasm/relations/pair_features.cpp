#include "relations/pair_features.h"

#include <algorithm>

#include "common/simd.h"

namespace relata {

// A dimension's rank is the count of smaller differences, so tied ones share a rank. At a few
// hundred dimensions, counting without branches is several times quicker than sorting.
Vector pairFeatures(const Vector& a, const Vector& b) {
  using namespace simd;
  constexpr Index kAtOnce = 16;
  const Index d = a.size();
  Vector differences = Vector::Zero((d + kAtOnce - 1) / kAtOnce * kAtOnce);
  differences.head(d) = a - b;

  Vector features = Vector::Zero(4 * d);
  features.head(d) = a;
  features.segment(d, d) = b;
  float* rankedA = &features[2 * d];
  float* rankedB = &features[3 * d];
  std::vector<int> tied(d);
  for (Index start = 0; start < d; start += kAtOnce) {
    I32 ranks[kAtOnce / 4]{};
    for (const float other : differences.head(d)) {
      for (Index k = 0; k < kAtOnce / 4; ++k) {
        ranks[k] -= other < load<F32>(differences.data() + start + 4 * k);
      }
    }
    for (Index i = start; i < std::min(d, start + kAtOnce); ++i) {
      const int rank = ranks[(i - start) / 4][i % 4];
      rankedA[rank] += a[i];
      rankedB[rank] += b[i];
      ++tied[rank];
    }
  }
  for (Index rank = 0; rank < d; ++rank) {
    if (tied[rank] < 2) continue;
    for (float* ranked : {rankedA + rank, rankedB + rank}) {
      std::fill_n(ranked, std::min<Index>(tied[rank], d - rank),
                  *ranked / static_cast<float>(tied[rank]));
    }
  }
  return features * kWordLength;
}

Vector swapRoles(const Vector& features) {
  const Index d = features.size() / 4;
  Vector swapped(4 * d);
  swapped.head(d) = features.segment(d, d);
  swapped.segment(d, d) = features.head(d);
  swapped.tail(2 * d) = features.tail(2 * d).reverse();
  return swapped;
}

}  // namespace relata
