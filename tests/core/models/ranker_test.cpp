#include <gtest/gtest.h>

#include <algorithm>

#include "models/registry.h"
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

TEST(Networks, GuesserGradientsMatchFiniteDifferences) {
  Random random(2);
  LinkGuesser guesser(16, random);
  const Matrix words = toyVectors(6, 16) / 5;
  const std::vector<int> kinds{0, 7, 30};
  checkGradients(guesser.parameters, [&](Parameters& gradients) {
    return guesser.loss(words.topRows(3), words.bottomRows(3), kinds, gradients);
  });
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
  trainRanker(trained, trainLinkGuesser(*trained.lexicon, *trained.links, {}, 1, quiet), curriculum,
              {}, 1, quiet);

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
      EXPECT_LE(total, 1.0001);

      const Vector chosen = model.scoreOptions(
          pack, question, std::vector{termOf(lexicon, 5), termOf(lexicon, answer)});
      EXPECT_NEAR(chosen.sum(), 1, 1e-5);
      EXPECT_GT(chosen[1], chosen[0]);
    }
  }
}

}  // namespace
}  // namespace relata
