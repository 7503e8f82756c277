#include "models/relata/training.h"

#include <numeric>

namespace relata {
namespace {

struct Schedule {
  int epochs;
  float rate;
  float decay;
  // The share of the context's columns that each exercise goes without, so that the network
  // cannot recognise a training relation by its details.
  float dropout;
};

constexpr Schedule kGenerating{.epochs = 5, .rate = 0.004F, .decay = 0.5F, .dropout = 0.3F};
constexpr Schedule kFinishing{.epochs = 2, .rate = 0.001F, .decay = 0.5F, .dropout = 0.3F};
constexpr Schedule kChoosing{.epochs = 4, .rate = 0.003F, .decay = 0.2F, .dropout = 0.15F};
constexpr Schedule kComparing{.epochs = 3, .rate = 0.002F, .decay = 0.5F, .dropout = 0.3F};

void train(Scorer& scorer, const std::vector<Exercise>& exercises, const Schedule& schedule,
           Random& random, const Progress& progress) {
  constexpr int kBatch = 32;
  std::vector<int> order(exercises.size());
  std::iota(order.begin(), order.end(), 0);
  Parameters gradients = zerosLike(scorer.parameters);
  Adam adam(scorer.parameters, schedule.epochs * static_cast<int>(order.size()) / kBatch,
            schedule.rate, schedule.decay);
  int seen = 0;
  for (int epoch = 0; epoch < schedule.epochs; ++epoch) {
    progress(static_cast<float>(epoch) / static_cast<float>(schedule.epochs));
    random.shuffle(order);
    for (const int index : order) {
      const auto& [whole, rows, offsets, target, fromGroup] = exercises[index];
      Vector context = whole;
      for (float& value : context) {
        if (value != 0)
          value = random.uniform() < schedule.dropout ? 0 : value / (1 - schedule.dropout);
      }
      // Whether the relation is named is no detail.
      context[kPairColumns] = whole[kPairColumns];
      scorer.loss(context, rows.cast<float>() * Exercise::kStep, offsets, target, gradients);
      if (++seen % kBatch == 0) adam.step(scorer.parameters, gradients);
    }
  }
}

std::vector<WordPair> everyPair(const Curriculum& curriculum) {
  std::vector<WordPair> pairs;
  const auto add = [&](const auto& some) { pairs.insert(pairs.end(), some.begin(), some.end()); };
  for (const auto& [positives, negatives] : curriculum.lessons) add(positives), add(negatives);
  for (const PairGroup& group : curriculum.groups) add(group.pairs);
  for (const auto& choice : curriculum.choices) add(choice);
  for (const auto& rated : curriculum.rated) {
    for (const RatedPair& each : rated) pairs.push_back(each.pair);
  }
  for (const auto& [source, cue, responses] : curriculum.analogies) {
    pairs.push_back(source);
    for (const Scored& response : responses) pairs.push_back({cue, response.word});
  }
  for (const auto& [source, target, likeness] : curriculum.similarities)
    pairs.insert(pairs.end(), {source, target});
  return pairs;
}

}  // namespace

void trainRanker(Pack& pack, const Ranker& lender, const Curriculum& curriculum, Groups without,
                 uint64_t seed, const Progress& progress) {
  const auto stage = [&](float from, float to) {
    return [=, &progress](float share) { progress(from + share * (to - from)); };
  };
  Random random(seed);
  const auto pairIndex = lender.pairIndex;
  Ranker& ranker = pack.ranker.emplace(Ranker{
      without, lender.guesser, {kColumns, kContextColumns, random}, {}, {}, {}, lender.encoder});
  ranker.pairIndex = pairIndex;
  ranker.trainingPairs.emplace(everyPair(curriculum));
  for (const Lesson& lesson : curriculum.lessons) pack.addProfiles(lesson.positives);

  Exercises exercises = makeExercises(pack, curriculum, random, stage(0, 0.4F));
  ranker.naming = fitNaming(exercises.naming);
  train(ranker.generator, exercises.generating, kGenerating, random, stage(0.4F, 0.75F));
  std::erase_if(exercises.generating, std::mem_fn(&Exercise::fromGroup));
  train(ranker.generator, exercises.generating, kFinishing, random, stage(0.75F, 0.85F));
  // Each further network starts from what the last has learned.
  train(ranker.chooser.emplace(ranker.generator), exercises.choosing, kChoosing, random,
        stage(0.85F, 0.97F));
  train(ranker.rater.emplace(*ranker.chooser), exercises.comparing, kComparing, random,
        stage(0.97F, 1));
  // Every first answer waits for the generator, and few levels compress well.
  constexpr int kGeneratorLevels = 23;
  roundWeights(ranker.generator.parameters, kGeneratorLevels);
}

}  // namespace relata
