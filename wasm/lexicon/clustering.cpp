#include "lexicon/clustering.h"

#include <algorithm>
#include <numeric>

#include "common/algebra.h"
#include "common/random.h"
#include "lexicon/lexicon.h"

namespace relata {
namespace {

constexpr int kSplitRounds = 6;
constexpr int kSwapRounds = 8;

// Splits the rows in two by 2-means, at a multiple of `size`, and then each half.
void split(const Matrix& rows, std::span<Index> order, int size, Random& random) {
  const auto count = static_cast<int>(order.size());
  if (count <= size) return;
  const int half = (count + size - 1) / size / 2 * size;
  const Matrix own = pickRows(rows, order);
  Vector axis = own.row(random.below(count)) - own.row(random.below(count));
  std::vector<Scored> places(count);
  for (int round = 0; round < kSplitRounds; ++round) {
    const Vector along = times(own, axis);
    for (int i = 0; i < count; ++i) places[i] = {i, along[i]};
    std::sort(places.begin(), places.end());
    Vector side = Vector::Zero(count);
    for (int i = 0; i < half; ++i) side[places[i].word] = 1;
    axis = unit(transposedTimes(own, side)) - unit(transposedTimes(own, 1 - side.array()));
  }
  const std::vector<Index> before(order.begin(), order.end());
  for (int i = 0; i < count; ++i) order[i] = before[places[i].word];
  split(rows, order.first(half), size, random);
  split(rows, order.subspan(half), size, random);
}

// Each row changes places with the one that brings the two nearest to their centres.
void swapRows(const Matrix& rows, std::vector<Index>& order, int size) {
  const Matrix fits = productTransposed(rows, centresOf(pickRows(rows, order), size));
  for (Index place = 0; place < rows.rows(); ++place) {
    const Index home = place / size;
    Index partner = place;
    float most = 0;
    for (Index cluster = 0; cluster < fits.cols(); ++cluster) {
      const float gain = fits(order[place], cluster) - fits(order[place], home);
      if (gain <= 0) continue;
      const Index end = std::min(rows.rows(), (cluster + 1) * size);
      for (Index other = cluster * size; other < end; ++other) {
        const float both = gain + fits(order[other], home) - fits(order[other], cluster);
        if (both > most) most = both, partner = other;
      }
    }
    std::swap(order[place], order[partner]);
  }
}

}  // namespace

std::vector<Index> clusterOrder(const Matrix& rows, int size, uint64_t seed) {
  std::vector<Index> order(rows.rows());
  std::iota(order.begin(), order.end(), 0);
  Random random(seed);
  split(rows, order, size, random);
  for (int round = 0; round < kSwapRounds; ++round) swapRows(rows, order, size);
  return order;
}

Matrix centresOf(const Matrix& rows, int size) {
  Matrix centres((rows.rows() + size - 1) / size, rows.cols());
  for (Index i = 0; i < centres.rows(); ++i) {
    const Index count = std::min<Index>(size, rows.rows() - i * size);
    centres.row(i) = unit(columnSums(rows.middleRows(i * size, count)).row(0));
  }
  return centres;
}

}  // namespace relata
