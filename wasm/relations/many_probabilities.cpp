// Equation 2 for one word paired with many, with each relation's posterior read from memory once.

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

const std::vector<SelectedFeature>& selectedOf(const Relation& relation) {
  const Spread& spread = relation.spread;
  if (spread.centre.size() == 0) throw std::logic_error("The posteriors are not loaded.");
  if (!relation.selected.empty()) return relation.selected;
  for (int i = 0; i < spread.selected.size(); ++i) {
    if (spread.selected[i] == 0) continue;
    SelectedFeature feature{i, relation.weights[i], spread.centre[i], {}};
    for (int axis = 0; axis < Spread::kAxes; ++axis) feature.axes[axis] = spread.axes(axis, i);
    relation.selected.push_back(feature);
  }
  return relation.selected;
}

// Of four pairs at once, one in each lane.
struct Sums {
  F32 logit;
  F32 square;
  F32 along[Spread::kAxes];
};

[[gnu::noinline]] void accumulate(std::span<const SelectedFeature> selected, const F32* features,
                                  Sums& total) {
  Sums sums = total;
  for (const SelectedFeature& feature : selected) {
    const F32 x = features[feature.index];
    const F32 z = x - feature.centre;
    sums.logit += feature.weight * x;
    sums.square += z * z;
#pragma GCC unroll 4
    for (int axis = 0; axis < Spread::kAxes; ++axis) sums.along[axis] += feature.axes[axis] * z;
  }
  total = sums;
}

}  // namespace

Matrix RelationSet::probabilities(const Vector& a, const Matrix& others) const {
  const Index blocks = (others.rows() + 3) / 4;
  const Index size = 4 * dimensions_;
  // The features of four pairs make a block. Those of the converses follow.
  std::vector<F32> features(2 * blocks * size);
  for (Index pair = 0; pair < others.rows(); ++pair) {
    const Vector forward = pairFeatures(a, others.row(pair));
    const Vector backward = swapRoles(forward);
    for (Index i = 0; i < size; ++i) {
      features[pair / 4 * size + i][pair % 4] = forward[i];
      features[(blocks + pair / 4) * size + i][pair % 4] = backward[i];
    }
  }

  Matrix all(others.rows(), directedCount());
  for (Directed directed = 0; blocks > 0 && directed < directedCount(); ++directed) {
    const Relation& relation = at(directed);
    const std::span selected = selectedOf(relation);
    const auto before = [&](Index quarter) {
      return std::ranges::lower_bound(selected, quarter * dimensions_, {}, &SelectedFeature::index);
    };
    // The quarter that holds `a` is the same in every pair, so its sums are taken once.
    const auto start = before(directed % 2);
    const auto end = before(directed % 2 + 1);
    const F32* block = &features[directed % 2 * blocks * size];
    Sums common{};
    accumulate({start, end}, block, common);
    for (Index first = 0; first < others.rows(); first += 4, block += size) {
      Sums sums = common;
      accumulate({selected.begin(), start}, block, sums);
      accumulate({end, selected.end()}, block, sums);
      for (const F32 length : sums.along) sums.square -= length * length;
      for (Index lane = 0; lane < std::min<Index>(4, others.rows() - first); ++lane) {
        const float variance = relation.spread.factor * std::max(0.F, sums.square[lane]);
        all(first + lane, directed) =
            sigmoid((sums.logit[lane] + relation.bias) / damping(variance));
      }
    }
  }
  return all;
}

}  // namespace relata
