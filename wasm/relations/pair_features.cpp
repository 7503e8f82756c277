#include "relations/pair_features.h"

#include <algorithm>
#include <utility>

namespace relata {

Vector pairFeatures(const Vector& a, const Vector& b) {
  const Index d = a.size();
  std::vector<std::pair<float, Index>> order(d);
  for (Index i = 0; i < d; ++i) order[i] = {a[i] - b[i], i};
  std::sort(order.begin(), order.end());

  Vector features(4 * d);
  features.head(d) = a;
  features.segment(d, d) = b;
  for (Index start = 0, end = 0; start < d; start = end) {
    float sumA = 0;
    float sumB = 0;
    for (; end < d && order[end].first == order[start].first; ++end) {
      sumA += a[order[end].second];
      sumB += b[order[end].second];
    }
    const auto tied = static_cast<float>(end - start);
    for (Index rank = start; rank < end; ++rank) {
      features[2 * d + rank] = sumA / tied;
      features[3 * d + rank] = sumB / tied;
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
