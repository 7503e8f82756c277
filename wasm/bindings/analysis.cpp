// What comparing models with people needs: many completions of one question, and the choice rule.

#include <stdexcept>

#include "bindings/pack.h"
#include "models/choice_rule.h"

namespace relata::bindings {
namespace {

// The queries differ only in model and settings. For each in turn, the result holds the number of
// answers, each answer's word and score, and each ranked word's rank and score.
std::vector<double> completeTogether(const Pack& pack, const std::vector<Query>& queries,
                                     const Ids& excluded, bool allowBlocked, int top,
                                     const Ids& rankOf, const Ids& among) {
  const Question common = questionOf(pack, queries.at(0));
  SharedWork work(pack, common.given, common.cue, rankOf);
  const auto asked = [&](const Query& query) {
    return Question{{query.sigma2, query.power}, common.given, common.cue, {query.without}, &work};
  };
  std::vector<Vector> probes;
  for (const Query& query : queries) {
    for (Vector& probe : modelOf(query.model).probes(pack, asked(query)))
      probes.push_back(std::move(probe));
  }
  work.scan(probes);

  std::vector<double> values;
  for (const Query& query : queries) {
    const auto [answers, ranks, scores] =
        modelOf(query.model)
            .completeAmong(pack, asked(query), {excluded, allowBlocked}, top, rankOf, among);
    values.push_back(static_cast<double>(answers.size()));
    for (const auto [word, score] : answers) {
      values.push_back(word);
      values.push_back(score);
    }
    for (size_t i = 0; i < ranks.size(); ++i) {
      values.push_back(ranks[i]);
      values.push_back(scores[i]);
    }
  }
  return values;
}

// For each fold and then for all choices: temperature, lapse and log likelihood.
std::vector<double> fitRules(const std::vector<Choice>& choices, int folds) {
  if (folds < 0) throw std::invalid_argument("The number of folds cannot be negative.");
  std::vector<double> values;
  for (const auto [temperature, lapse, logLikelihood] : fitChoiceRules(choices, folds)) {
    for (const double value : {temperature, lapse, logLikelihood}) values.push_back(value);
  }
  return values;
}

// The probabilities, and then the log likelihood.
std::vector<double> predict(const Choice& choice, double temperature, double lapse) {
  auto [values, logLikelihood] = predictChoice(choice, {temperature, lapse});
  values.push_back(logLikelihood);
  return values;
}

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  using namespace emscripten;
  register_type<std::vector<Query>>("Query[]");
  register_type<std::vector<Choice>>("Choice[]");
  value_object<Choice>("Choice")
      .field("utilities", &Choice::utilities)
      .field("counts", &Choice::counts)
      .field("fold", &Choice::fold);
  function("completeTogether", &completeTogether);
  function("fitChoiceRules", &fitRules);
  function("predictChoice", &predict);
}

}  // namespace relata::bindings
