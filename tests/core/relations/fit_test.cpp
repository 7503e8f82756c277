// Both fits work in the dual, in single precision. The solutions here are primal, by other
// methods, in double precision.

#include <gtest/gtest.h>

#include <Eigen/Cholesky>
#include <cmath>
#include <numbers>

#include "relations/bayesian_fit.h"
#include "relations/elastic_net.h"
#include "relations/pair_features.h"
#include "toy_lessons.h"

namespace relata {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

struct Problem {
  Matrix x;
  Vector y;
};

Problem problemOf(int examples, int features, uint64_t seed) {
  Random random(seed);
  Problem problem{Matrix(examples, features), Vector(examples)};
  for (int i = 0; i < examples; ++i) {
    problem.y[i] = i % 4 == 0 ? 1 : 0;
    problem.x.row(i) = randomVector(random, features);
    problem.x.row(i).head(3).array() += problem.y[i];
  }
  return problem;
}

// Proximal gradient descent. The intercept is last.
VectorXd proximalSolution(const Problem& problem, double l1, double l2) {
  const MatrixXd x = problem.x.cast<double>();
  const auto count = static_cast<double>(x.rows());
  constexpr double kStep = 1.5;
  VectorXd beta = VectorXd::Zero(x.cols());
  double intercept = 0;
  for (int step = 0; step < 6000; ++step) {
    const VectorXd residual =
        1 / (1 + (-(x * beta).array() - intercept).exp()) - problem.y.cast<double>().array();
    const ArrayXd moved = beta - kStep * (x.transpose() * residual / count + l2 * beta);
    beta = moved.sign() * (moved.abs() - kStep * l1).max(0);
    intercept -= kStep * residual.mean();
  }
  beta.conservativeResize(beta.size() + 1);
  beta[x.cols()] = intercept;
  return beta;
}

TEST(ElasticNet, MatchesProximalGradientDescent) {
  for (const auto& [features, share] : {std::pair{60, 0.1F}, {60, 0.7F}, {5, 0.5F}}) {
    const Problem problem = problemOf(32, features, features);
    const float lambda = 0.02F * largestPenalty(problem.x, problem.y, share);
    const auto [weights, intercept] = fitElasticNet(problem.x, problem.y, lambda, share);
    const VectorXd expected = proximalSolution(problem, lambda * share, lambda * (1 - share));
    for (int i = 0; i < features; ++i) EXPECT_NEAR(weights[i], expected[i], 3e-3);
    EXPECT_NEAR(intercept, expected[features], 5e-3);
  }
}

TEST(ElasticNet, TheLargestPenaltyIsWhereTheLastWeightVanishes) {
  const auto [x, y] = problemOf(32, 20, 1);
  const float largest = largestPenalty(x, y, 0.1F);
  EXPECT_TRUE(fitElasticNet(x, y, 1.01F * largest, 0.1F).weights.isZero(0));
  EXPECT_FALSE(fitElasticNet(x, y, 0.97F * largest, 0.1F).weights.isZero(0));
}

struct Normal {
  VectorXd mean;
  MatrixXd covariance;
};

// The primal updates of Jaakkola and Jordan, from the prior N(prior, I).
Normal primalPosterior(const MatrixXd& x, const Vector& y, const VectorXd& prior) {
  const MatrixXd identity = MatrixXd::Identity(x.cols(), x.cols());
  ArrayXd xi = ArrayXd::Ones(x.rows());
  MatrixXd covariance;
  VectorXd mean;
  for (int step = 0; step < 300; ++step) {
    const VectorXd twoLambda = (xi / 2).tanh() / (2 * xi);
    covariance = (identity + x.transpose() * twoLambda.asDiagonal() * x).ldlt().solve(identity);
    mean = covariance * (prior + x.transpose() * (y.cast<double>().array() - 0.5).matrix());
    xi = (x * (covariance + mean * mean.transpose()) * x.transpose()).diagonal().array().sqrt();
  }
  return {mean, covariance};
}

TEST(BayesianFit, MatchesThePrimalUpdatesOfJaakkolaAndJordan) {
  auto [data, y] = problemOf(24, 30, 3);
  data *= 0.6F;
  Random random(4);
  const Vector prior = 0.2F * randomVector(random, 30);
  const Posterior posterior = fitBayesian(data, y, prior);
  const auto [mean, covariance] = primalPosterior(data.cast<double>(), y, prior.cast<double>());

  for (int i = 0; i < 30; ++i) EXPECT_NEAR(posterior.mean[i], mean[i], 2e-3);
  for (int round = 0; round < 5; ++round) {
    const Vector probe = randomVector(random, 30);
    const double expected = probe.cast<double>().dot(covariance * probe.cast<double>());
    EXPECT_NEAR(posterior.variance(probe), expected, 2e-3 * expected);
  }
}

// Stage 2 on the differences as they are, then stage 3 from (β, −β) on the selected columns.
TEST(HandOver, TheElasticNetsWeightsAreThePriorMeanInTheSameUnits) {
  constexpr Index d = 16;
  const Lexicon lexicon = toyLexicon(200, d, true);
  const Lesson lesson = toyLesson(1);
  std::vector<WordPair> pairs = lesson.positives;
  pairs.insert(pairs.end(), lesson.negatives.begin(), lesson.negatives.end());
  Matrix features(pairs.size(), 4 * d);
  for (Index i = 0; i < features.rows(); ++i) {
    features.row(i) = pairFeatures(lexicon.vector(pairs[i].first), lexicon.vector(pairs[i].second));
  }
  Vector y = Vector::Zero(features.rows());
  y.head(std::ssize(lesson.positives)).setOnes();

  // differences = features·contrast, so β on them is contrast·β = (β, −β) on the features.
  MatrixXd contrast = MatrixXd::Zero(4 * d, 2 * d);
  for (const Index half : {0, 1}) {
    contrast.block(2 * half * d, half * d, d, d).diagonal().setConstant(1);
    contrast.block((2 * half + 1) * d, half * d, d, d).diagonal().setConstant(-1);
  }
  const MatrixXd centred = (features.rowwise() - features.colwise().mean()).cast<double>();
  const MatrixXd differences = centred * contrast;
  const double steepest = (differences.transpose() * y.cast<double>()).cwiseAbs().maxCoeff();
  const double lambda = 0.02 * steepest / (0.1 * static_cast<double>(y.size()));
  const VectorXd beta =
      proximalSolution({differences.cast<float>(), y}, 0.1 * lambda, 0.9 * lambda);

  VectorXd prior(4 * d + 1);
  prior << contrast * beta.head(2 * d), beta[2 * d];
  const VectorXd selected = (prior.head(4 * d).array() != 0).cast<double>();
  EXPECT_LT(selected.sum(), 4 * d);
  MatrixXd design(y.size(), 4 * d + 1);
  design << centred * selected.asDiagonal(), VectorXd::Ones(y.size());
  const VectorXd expected = primalPosterior(design, y, prior).mean;

  const Relation relation = learnRelation(lexicon, lesson).relation;
  for (Index i = 0; i < 4 * d; ++i) EXPECT_NEAR(relation.weights[i], expected[i], 5e-3);
  EXPECT_NEAR(relation.logit(features.row(0)), design.row(0).dot(expected), 0.02);
}

TEST(BayesianFit, DampingIsCloseToTheIntegral) {
  for (const float variance : {0.5F, 4.F, 25.F}) {
    for (const float mean : {-8.F, -5.F, -2.F, -1.F, 0.F, 0.5F, 3.F, 8.F}) {
      double integral = 0;
      for (int i = -800; i <= 800; ++i) {
        const double z = i / 100.0;
        integral += std::exp(-z * z / 2) / (1 + std::exp(-mean - z * std::sqrt(variance)));
      }
      integral /= 100 * std::sqrt(2 * std::numbers::pi);
      EXPECT_NEAR(sigmoid(mean / damping(variance)), integral, 0.016);
    }
  }
}

}  // namespace
}  // namespace relata
