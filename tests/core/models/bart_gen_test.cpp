#include "models/bart_gen.h"

#include <gtest/gtest.h>

#include <cmath>

#include "models/registry.h"
#include "relations/pair_features.h"
#include "toy_pack.h"

namespace relata {
namespace {

// Climbs equation 3's log posterior by finite differences in every dimension.
Vector climb(const Relation& relation, bool converse, const Vector& cue, double sigma2) {
  const Index d = cue.size();
  const Eigen::VectorXd start = pairFeatures(cue, cue).cast<double>();
  const Eigen::VectorXd weights = relation.weights.cast<double>();
  const auto logPosterior = [&](const Eigen::VectorXd& point) {
    Eigen::VectorXd features = start;
    features.segment(converse ? 0 : d, d) = point;
    return -std::log1p(std::exp(-weights.dot(features) - relation.bias)) -
           (point - start.head(d)).squaredNorm() / (2 * sigma2);
  };
  Eigen::VectorXd point = start.head(d);
  for (int step = 0; step < 600; ++step) {
    Eigen::VectorXd slope(d);
    for (Index i = 0; i < d; ++i) {
      const Eigen::VectorXd nudge = 1e-5 * Eigen::VectorXd::Unit(d, i);
      slope[i] = (logPosterior(point + nudge) - logPosterior(point - nudge)) / 2e-5;
    }
    point += 0.2 * slope;
  }
  return point.cast<float>();
}

TEST(BartGen, GeneratesTheMostProbablePoint) {
  const Pack pack = toyPack();
  const Relation relation = learnRelation(*pack.lexicon, toyLesson(1)).relation;
  const Vector cue = pack.lexicon->vector(300);
  for (const float sigma2 : {1.F, 50.F}) {
    for (const Directed directed : {2, 3}) {
      const Vector point = generate(pack.relations, {directed, {}, {}}, cue, {sigma2});
      EXPECT_LT((point - climb(relation, directed == 3, cue, sigma2)).norm(), 5e-3);
      EXPECT_GT((point - kWordLength * cue).norm(), 0.05);
    }
  }
}

TEST(BartGen, AnAnalogAveragesTheRelationsByEquation7) {
  const Pack pack = toyPack();
  const Given given = analogOf(pack, toyPair(2, 40));
  const Vector cue = pack.lexicon->vector(10);
  const Vector shares = pack.relations.probabilities(given.a.vector, given.b.vector).array().cube();
  Vector expected = Vector::Zero(32);
  for (Directed i = 0; i < shares.size(); ++i) {
    expected += shares[i] / shares.sum() * generate(pack.relations, {i, {}, {}}, cue, {});
  }
  EXPECT_LT((generate(pack.relations, given, cue, {50, 3}) - expected).norm(), 1e-4);
}

TEST(Answering, RanksAgreeWithTheWholeList) {
  const Pack pack = toyPack();
  std::vector<WordId> all(400);
  std::iota(all.begin(), all.end(), 0);
  for (const char* name : {"bart-gen", "bart-gen-test", "3cosadd", "3cosmul", "nearest"}) {
    const Model& model = modelNamed(name);
    const Question question{{}, analogOf(pack, toyPair(0, 30)), termOf(*pack.lexicon, 320)};
    const auto list = model.complete(pack, question, {{320}}, 400, {}).answers;
    const auto ranks = model.complete(pack, question, {{320}}, 3, all).ranks;
    ASSERT_EQ(list.size(), 400 - 8 - 1);
    for (int place = 0; place < std::ssize(list); ++place)
      EXPECT_EQ(ranks[list[place].word], place + 1);
    EXPECT_EQ(ranks[320], 0);
    EXPECT_EQ(ranks[49], 0);
    EXPECT_LE(ranks[321], 10);
  }
}

}  // namespace
}  // namespace relata
