#pragma once

#include <span>
#include <vector>

#include "lexicon/lexicon.h"

namespace relata {

struct WordPair {
  WordId first;
  WordId second;

  WordPair reversed() const { return {second, first}; }
  auto operator<=>(const WordPair&) const = default;
};

// The posterior variance of a relation's logit, in a form small enough to ship. With
// z = (x − centre) ∘ selected, it is factor · (|z|² − |axes·z|²): the prior's variance, less
// the directions in which the examples varied most, and so taught most.
struct Spread {
  static constexpr int kAxes = 4;

  Vector centre;
  // One for the features that stage 2 selected, and zero for the rest.
  Vector selected;
  Matrix axes;
  float factor = 1;

  float variance(const Vector& features) const;
};

// All that equation 2 needs of one feature. Those that were not selected play no part in it.
struct SelectedFeature {
  int index;
  float weight;
  float centre;
  float axes[Spread::kAxes];
};

// A learned relation. Its logit is weights·pairFeatures(first, second) + bias.
struct Relation {
  Vector weights;
  float bias = 0;
  // What marginalising divides a typical logit by.
  float typicalDamping = 1;
  Spread spread;
  // The centroids of its examples' words.
  Vector meanFirst;
  Vector meanSecond;
  // Gathered from the above when many pairs are first judged together.
  mutable std::vector<SelectedFeature> selected;

  float logit(const Vector& features) const { return weights.dot(features) + bias; }
  // Equation 2.
  float probability(const Vector& features) const;
};

struct Lesson {
  std::vector<WordPair> positives;
  std::vector<WordPair> negatives;
};

struct Learned {
  Relation relation;
  // The mean absolute difference in equation 2 between `spread` and the whole covariance, on
  // pairs that the relation was not trained on.
  float spreadError;
};

constexpr size_t kMostExamples = 1000;

// Pairs and their features, a row each.
struct FeaturedPairs {
  std::vector<WordPair> pairs;
  Matrix rows;
};

// BART's three stages. Lessons share most of their negatives, so `last` carries the features from
// one to the next.
Learned learnRelation(const Lexicon& lexicon, const Lesson& lesson, FeaturedPairs* last = nullptr);

}  // namespace relata
