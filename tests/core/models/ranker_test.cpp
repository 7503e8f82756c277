#include <gtest/gtest.h>

#include <algorithm>

#include "models/registry.h"
#include "models/relata/encoder_losses.h"
#include "models/relata/ranking.h"
#include "models/relata/spelling.h"
#include "models/relata/training.h"
#include "toy_pack.h"

namespace relata {
namespace {

// Compares each matrix's gradient with a central difference along that gradient.
template <typename Loss>
void checkGradients(Parameters& parameters, Loss loss) {
  // Longer steps cross the rectifiers' corners; shorter ones drown in rounding.
  constexpr float kStep = 2e-4F;
  Parameters gradients = zerosLike(parameters);
  Parameters unused = gradients;
  loss(gradients);
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Matrix nudge = kStep * gradients[i].normalized();
    parameters[i] += nudge;
    const float above = loss(unused);
    parameters[i] -= 2 * nudge;
    const float below = loss(unused);
    parameters[i] += nudge;
    EXPECT_NEAR((above - below) / (2 * kStep) / gradients[i].norm(), 1, 0.02) << "matrix " << i;
  }
}

TEST(Networks, ScorerGradientsMatchFiniteDifferences) {
  Random random(1);
  Scorer scorer(12, 5, random);
  const Vector context = randomVector(random, 5);
  const Vector offsets = randomVector(random, 6);
  const Vector target = softmax(2 * randomVector(random, 6));
  const Matrix rows = toyVectors(6, 12);
  checkGradients(scorer.parameters, [&](Parameters& gradients) {
    return scorer.loss(context, rows, offsets, target, gradients);
  });
}

TEST(Networks, PairNetworkGradientsMatchFiniteDifferencesUnderBothLosses) {
  Random random(2);
  PairNetwork network({16, 16, 8, 12, 10}, random);
  const Matrix words = toyVectors(12, 16) / 5;
  const Matrix firsts = words.topRows(6);
  const Matrix seconds = words.bottomRows(6);
  const Matrix kinds = Matrix::Identity(6, 4).array() + 0.1F;
  Matrix partners = Matrix::Identity(3, 3);
  partners(0, 1) = partners(1, 0) = 0.3F;
  checkGradients(network.parameters, [&](Parameters& gradients) {
    const PairNetwork::Pass pass = network.run(firsts, seconds);
    Matrix atOutputs = Matrix::Zero(6, 10);
    const float loss =
        softmaxLoss(pass.outputs.leftCols(4), kinds, 1, atOutputs.leftCols(4)) +
        partnerLoss(pass.outputs.rightCols(6), partners, 0.5F, atOutputs.rightCols(6)) / 2;
    network.addGradient(firsts, seconds, pass, atOutputs, gradients);
    return loss;
  });
}

TEST(Networks, AWidenedScorerIgnoresItsNewInputs) {
  Random random(3);
  ByteWriter writer({"TEST", 1});
  Scorer(12, 5, random).write(writer);
  const Bytes file = writer.finish();
  ByteReader reader(file, {"TEST", 1});
  Scorer scorer(12, 5, reader);
  const Vector context = randomVector(random, 9);
  const Matrix rows = toyVectors(6, 15);
  const Vector before = scorer.logits(context.head(5), rows.leftCols(12));
  scorer.widen(15, 9);
  EXPECT_TRUE(scorer.logits(context, rows).isApprox(before, 1e-5F));
}

TEST(Networks, ProductsInBytesMatchThoseInFloats) {
  Random random(5);
  for (const auto [rows, inputs, outputs] : {std::array{1, 1, 1}, {7, 33, 10}, {4, 2001, 16}}) {
    Matrix weights(inputs, outputs);
    for (auto row : weights.rowwise()) {
      for (float& weight : row) weight = static_cast<float>(random.below(255) - 127);
      row[0] = 127;
      row *= random.uniform();
    }
    // Equal inputs against the first column give the largest sum that there can be.
    Matrix values = toyVectors(rows, inputs);
    values.row(0) = weights.col(0).cwiseInverse();
    EXPECT_TRUE(ByteMatrix(weights).apply(values).isApprox(product(values, weights), 3e-4F));
  }
}

TEST(Naming, RecoversTheWeightsThatDrewTheAnswers) {
  Random random(4);
  const Vector truth = randomVector(random, kNamingColumns) / 2;
  std::vector<NamingExample> examples;
  for (int i = 0; i < 3000; ++i) {
    Matrix rows(4, kNamingColumns);
    for (auto row : rows.rowwise()) row = randomVector(random, kNamingColumns);
    const Vector shares = softmax(times(rows, truth));
    int answer = 0;
    for (float left = random.uniform(); answer < 3 && left >= shares[answer]; ++answer)
      left -= shares[answer];
    examples.push_back({rows, answer});
  }
  EXPECT_LT((fitNaming(examples) - truth).cwiseAbs().maxCoeff(), 0.1);
}

TEST(Spelling, CarriesAChangeOverToAnotherWord) {
  for (const auto& [a, b, c, d] :
       std::vector<std::array<std::string, 4>>{{"walk", "walked", "stop", "stopped"},
                                               {"bake", "baking", "run", "running"},
                                               {"cat", "cats", "city", "cities"},
                                               {"happier", "happy", "bigger", "big"},
                                               {"kind", "unkind", "fair", "unfair"},
                                               {"singing", "singer", "dancing", "dancer"}}) {
    EXPECT_GE(std::ranges::count(respell(a, b, c), d), 1) << d;
  }
  EXPECT_TRUE(respell("sedan", "car", "robin").empty());
}

TEST(Ranker, LearnsToyRelationsAndSurvivesItsFiles) {
  Pack trained = toyPack();
  Curriculum curriculum;
  for (int relation = 0; relation < kToyRelations; ++relation)
    curriculum.lessons.push_back(toyLesson(relation));
  curriculum.rated.resize(kToyRelations);
  const Progress quiet = [](float) {};
  for (int relation = 0; relation < kToyRelations; ++relation) {
    PairGroup& group = curriculum.groups.emplace_back(relation);
    for (int i = 20; i < 36; ++i) group.pairs.push_back(toyPair(relation, i));
    if (relation == 0) group.relation = relation;
  }
  // These people find one relation half like another, which nothing else in the curriculum says.
  const auto likeness = [](int one, int other) {
    return one == other ? 0.9F : one + other == 1 ? 0.6F : 0.1F;
  };
  for (int i = 0; i < 1800; ++i) {
    const int one = i % kToyRelations;
    const int other = i / kToyRelations % kToyRelations;
    curriculum.similarities.push_back(
        {toyPair(one, i % 17), toyPair(other, 17 + i % 19), likeness(one, other)});
  }
  Random random(1);
  const Ranker networks{{},
                        trainLinkGuesser(*trained.lexicon, *trained.links, {}, 1, quiet),
                        {kColumns, kContextColumns, random},
                        {},
                        {},
                        {},
                        std::make_shared<Encoder>(trainEncoder(*trained.lexicon, *trained.links,
                                                               curriculum.groups, {}, 1, quiet))};
  trainRanker(trained, networks, curriculum, {}, 1, quiet);
  trained.ranker->pairIndex = std::make_shared<PairIndex>(*networks.encoder, *trained.lexicon,
                                                          *trained.links, std::vector<WordPair>());

  Pack pack = trained.unlearned();
  for (int part = 0; part < kCountOf<Part>; ++part) {
    pack.read(static_cast<Part>(part), trained.write(static_cast<Part>(part)));
  }
  const Lexicon& lexicon = *pack.lexicon;
  const Model& model = modelNamed("relata");
  for (int relation = 0; relation < kToyRelations; ++relation) {
    const auto [cue, answer] = toyPair(relation, 40);
    for (const Given& given :
         {Given{2 * relation, {}, {}}, analogOf(pack, toyPair(relation, 41))}) {
      const Question question{{}, given, termOf(lexicon, cue)};
      const auto list = model.complete(pack, question, {{cue}}, 400, {}).answers;
      EXPECT_EQ(list[0].word, answer);
      EXPECT_EQ(model.complete(pack, question, {{cue}}, 1, std::vector{list[300].word}).ranks[0],
                301);
      float total = 0;
      for (const Scored& each : list) total += each.score;
      EXPECT_NEAR(total, 1, 0.02);
      EXPECT_GT(list.back().score, 0);

      const Vector chosen = model.scoreOptions(
          pack, question, std::vector{termOf(lexicon, 5), termOf(lexicon, answer)});
      EXPECT_NEAR(chosen.sum(), 1, 1e-5);
      EXPECT_GT(chosen[1], chosen[0]);
    }
    for (int other = 0; other < kToyRelations; ++other) {
      const Given terms = analogOf(pack, toyPair(other, 42));
      EXPECT_NEAR(
          model.similarity(pack, {{}, analogOf(pack, {cue, answer}), {}}, {terms.a, terms.b}),
          likeness(relation, other), 0.2);
    }
    const Vector names = nameRelation(pack, {{}, analogOf(pack, {cue, answer}), {}});
    EXPECT_EQ(std::ranges::max_element(names) - names.begin(), 2 * relation);
  }
}

}  // namespace
}  // namespace relata
