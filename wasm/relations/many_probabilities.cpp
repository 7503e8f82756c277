// Equation 2 for many pairs, with each relation's posterior read from memory once.

#include <algorithm>
#include <stdexcept>

#include "common/algebra.h"
#include "common/simd.h"
#include "relations/bayesian_fit.h"
#include "relations/pair_features.h"
#include "relations/relation_set.h"

namespace relata {
namespace {

using namespace simd;

// A feature that a relation has selected. The others have no weight and no variance.
struct Used {
  int index;
  float weight;
  float centre;
  float axes[Spread::kAxes];
};

// Of four pairs at once, one in each lane.
[[gnu::noinline]] void judgeFour(std::span<const Used> used, const F32* features, F32& logits,
                                 F32& squares) {
  F32 logit{};
  F32 square{};
  F32 along[Spread::kAxes]{};
  for (const Used& feature : used) {
    const F32 x = features[feature.index];
    const F32 z = x - feature.centre;
    logit += feature.weight * x;
    square += z * z;
#pragma GCC unroll 4
    for (int axis = 0; axis < Spread::kAxes; ++axis) along[axis] += feature.axes[axis] * z;
  }
#pragma GCC unroll 4
  for (const F32 length : along) square -= length * length;
  logits = logit;
  squares = square;
}

}  // namespace

Matrix RelationSet::probabilities(std::span<const Vector> pairFeatures) const {
  const Index columns = 2 * std::ssize(pairFeatures);
  const Index blocks = (columns + 3) / 4;
  const Index size = 4 * dimensions_;
  // Each pair has two columns, forwards and backwards, and four columns make a block.
  std::vector<F32> rows(size * blocks);
  for (Index column = 0; column < columns; ++column) {
    const Vector& forward = pairFeatures[column / 2];
    const Vector features = column % 2 == 0 ? forward : swapRoles(forward);
    for (Index i = 0; i < size; ++i) rows[column / 4 * size + i][column % 4] = features[i];
  }

  Matrix all(pairFeatures.size(), directedCount());
  std::vector<Used> used(size);
  for (Index index = 0; index < std::ssize(relations_); ++index) {
    const Relation& relation = relations_[index];
    const Spread& spread = relation.spread;
    if (spread.centre.size() == 0) throw std::logic_error("The posteriors are not loaded.");
    size_t count = 0;
    for (Index i = 0; i < size; ++i) {
      Used& feature = used[count];
      feature.index = static_cast<int>(i);
      feature.weight = relation.weights[i];
      feature.centre = spread.centre[i];
#pragma GCC unroll 4
      for (int axis = 0; axis < Spread::kAxes; ++axis) feature.axes[axis] = spread.axes(axis, i);
      count += spread.selected[i] == 0 ? 0 : 1;
    }
    for (Index block = 0; block < blocks; ++block) {
      F32 logits;
      F32 squares;
      judgeFour({used.data(), count}, &rows[block * size], logits, squares);
      for (Index column = 4 * block; column < std::min(columns, 4 * block + 4); ++column) {
        const float variance = spread.factor * std::max(0.F, squares[column % 4]);
        all(column / 2, 2 * index + column % 2) =
            sigmoid((logits[column % 4] + relation.bias) / damping(variance));
      }
    }
  }
  return all;
}

}  // namespace relata
