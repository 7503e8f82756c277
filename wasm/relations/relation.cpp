#include "relations/relation.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "common/algebra.h"
#include "relations/bayesian_fit.h"
#include "relations/elastic_net.h"
#include "relations/pair_features.h"

namespace relata {
namespace {

constexpr float kL1Share = 0.1F;
// Of the smallest penalty that selects nothing.
constexpr float kPenaltyShare = 0.02F;

Matrix featuresOf(const Lexicon& lexicon, const std::vector<WordPair>& pairs, FeaturedPairs* last) {
  Matrix rows(pairs.size(), 4 * lexicon.dimensions());
  const auto known = last != nullptr ? std::span(last->pairs) : std::span<WordPair>();
  for (Index i = 0; i < rows.rows(); ++i) {
    if (const auto found = std::ranges::find(known, pairs[i]); found != known.end()) {
      rows.row(i) = last->rows.row(found - known.begin());
    } else {
      rows.row(i) = pairFeatures(lexicon.vector(pairs[i].first), lexicon.vector(pairs[i].second));
    }
  }
  if (last != nullptr) *last = {pairs, rows};
  return rows;
}

// The selected columns of the pair features, and the prior mean (β, −β) followed by the intercept.
struct Selection {
  std::vector<Index> columns;
  std::vector<float> priorMean;

  // With a column of ones for the intercept.
  Matrix design(const Matrix& features, const Vector& centre) const {
    Matrix x = Matrix::Ones(features.rows(), std::ssize(columns) + 1);
    x.leftCols(std::ssize(columns)) = pickColumns(features.rowwise() - centre.transpose(), columns);
    return x;
  }
};

// The differences are centred as the design is, and not scaled, so that β is in the units of the
// weights whose prior mean it becomes.
Selection select(const Matrix& features, const Vector& y) {
  const Index d = features.cols() / 4;
  Matrix x(features.rows(), 2 * d);
  x.leftCols(d) = features.leftCols(d) - features.middleCols(d, d);
  x.rightCols(d) = features.middleCols(2 * d, d) - features.rightCols(d);
  x.rowwise() -= x.colwise().mean().eval();
  const float largest = largestPenalty(x, y, kL1Share);
  if (largest < 1e-5F) {
    throw std::invalid_argument("The examples cannot be told from the counter-examples.");
  }
  const auto [beta, intercept] = fitElasticNet(x, y, kPenaltyShare * largest, kL1Share);

  Selection selection;
  for (Index i = 0; i < 2 * d; ++i) {
    if (beta[i] == 0) continue;
    const Index first = i < d ? i : i + d;
    selection.columns.insert(selection.columns.end(), {first, first + d});
    selection.priorMean.insert(selection.priorMean.end(), {beta[i], -beta[i]});
  }
  selection.priorMean.push_back(intercept);
  return selection;
}

// Pairs that no lesson holds: words spread evenly over the start of the vocabulary, each with the
// word of a small sample that is nearest to it, since real pairs are related.
std::vector<WordPair> probePairs(const Lexicon& lexicon) {
  constexpr int kProbes = 24;
  constexpr int kSample = 128;
  std::vector<WordId> sample;
  const int stride = std::max(1, std::min(lexicon.size(), 3000) / kSample);
  for (WordId word = 0; lexicon.has(word) && sample.size() < kSample; word += stride) {
    sample.push_back(word);
  }
  const Matrix vectors = lexicon.vectors(sample);
  std::vector<WordPair> pairs;
  for (Index i = 0; i < vectors.rows(); i += kSample / kProbes) {
    Vector cosines = times(vectors, vectors.row(i));
    cosines[i] = -1;
    pairs.push_back({sample[i], sample[std::ranges::max_element(cosines) - cosines.begin()]});
  }
  return pairs;
}

}  // namespace

float Spread::variance(const Vector& features) const {
  const Vector z = (features - centre).cwiseProduct(selected);
  return factor * std::max(0.F, z.squaredNorm() - times(axes, z).squaredNorm());
}

float Relation::probability(const Vector& features) const {
  if (spread.centre.size() == 0) throw std::logic_error("The posteriors are not loaded.");
  return sigmoid(logit(features) / damping(spread.variance(features)));
}

Learned learnRelation(const Lexicon& lexicon, const Lesson& lesson, FeaturedPairs* last) {
  std::vector<WordPair> pairs = lesson.positives;
  pairs.insert(pairs.end(), lesson.negatives.begin(), lesson.negatives.end());
  if (lesson.positives.empty() || lesson.negatives.empty() || pairs.size() > kMostExamples) {
    throw std::invalid_argument(
        "A relation needs examples and negative examples, at most 1,000 in all.");
  }
  const Index d = lexicon.dimensions();
  const Index positives = std::ssize(lesson.positives);
  const Index examples = std::ssize(pairs);
  for (const WordPair probe : probePairs(lexicon)) pairs.push_back(probe);
  const Matrix all = featuresOf(lexicon, pairs, last);
  const Matrix features = all.topRows(examples);
  Vector y = Vector::Zero(features.rows());
  y.head(positives).setOnes();

  const Selection selection = select(features, y);
  const Vector centre = features.colwise().mean();
  const Matrix x = selection.design(features, centre);
  const Posterior posterior = fitBayesian(x, y, asVector(selection.priorMean));

  Relation relation;
  Spread& spread = relation.spread;
  relation.weights = spread.centre = spread.selected = Vector::Zero(4 * d);
  spread.axes = Matrix::Zero(Spread::kAxes, 4 * d);
  const Index count = x.cols() - 1;
  const Matrix axes = principalAxes(x.leftCols(count), Spread::kAxes);
  for (Index i = 0; i < count; ++i) {
    const Index column = selection.columns[i];
    relation.weights[column] = posterior.mean[i];
    spread.centre[column] = centre[column];
    spread.selected[column] = 1;
    spread.axes.col(column) = axes.col(i);
  }
  relation.bias = posterior.mean[count] - relation.weights.dot(centre);
  const Vector mean = features.topRows(positives).colwise().mean() / kWordLength;
  relation.meanFirst = mean.head(d);
  relation.meanSecond = mean.segment(d, d);

  const Matrix probes = all.bottomRows(all.rows() - examples);
  const Matrix probeDesign = selection.design(probes, centre);
  Vector whole(probes.rows());
  float partial = 1e-6F;
  for (Index i = 0; i < probes.rows(); ++i) {
    whole[i] = posterior.variance(probeDesign.row(i));
    partial += spread.variance(probes.row(i));
  }
  spread.factor = whole.sum() / partial;
  relation.typicalDamping = damping(whole.mean());

  float error = 0;
  for (Index i = 0; i < probes.rows(); ++i) {
    const Vector probe = probes.row(i);
    error +=
        std::abs(relation.probability(probe) - sigmoid(relation.logit(probe) / damping(whole[i])));
  }
  return {relation, error / static_cast<float>(probes.rows())};
}

}  // namespace relata
