#include "models/choice_rule.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace relata {
namespace {

constexpr double kNever = -std::numeric_limits<double>::infinity();
// Above 0, so that no answer of a held-out person is impossible.
constexpr double kLeastLapse = 1e-4;
// Temperatures from 0.001, for cosines that lie close together, to 20.
constexpr double kLeastLogTemperature = -7;
constexpr double kLogStep = 0.25;
constexpr int kTemperatures = 41;

// An answer that was given: how often, and its probability without a lapse and in one.
struct Answer {
  double count;
  double meant;
  double guessed;
  int fold;

  double probability(double lapse) const { return meant + lapse * (guessed - meant); }
};

// The softmax is even if all utilities are −∞.
void addAnswers(const Choice& choice, double temperature, std::vector<Answer>& answers) {
  const auto& [utilities, counts, fold] = choice;
  if (counts.empty() || counts.size() > utilities.size())
    throw std::invalid_argument("A choice needs counts, and a utility for each.");
  const double top = *std::ranges::max_element(utilities);
  const size_t first = answers.size();
  double total = 0;
  for (size_t i = 0; i < utilities.size(); ++i) {
    const double weight = top == kNever ? 1 : std::exp((utilities[i] - top) / temperature);
    if (i < counts.size())
      answers.push_back({counts[i], weight, 1 / static_cast<double>(utilities.size()), fold});
    total += weight;
  }
  for (Answer& answer : std::span(answers).subspan(first)) answer.meant /= total;
}

std::vector<Answer> answersAt(std::span<const Choice> choices, double temperature, int heldOut) {
  std::vector<Answer> answers;
  for (const Choice& choice : choices) {
    if (choice.fold != heldOut) addAnswers(choice, temperature, answers);
  }
  return answers;
}

// The log likelihood is concave in the lapse, so Newton's method, kept in a bracket, finds it.
ChoiceRule withBestLapse(std::span<const Answer> answers, double temperature, int heldOut) {
  double low = kLeastLapse;
  double high = 1;
  double lapse = 0.3;
  for (int step = 0; step < 30; ++step) {
    double slope = 0;
    double bend = 0;
    for (const Answer& answer : answers) {
      if (answer.fold == heldOut) continue;
      const double ratio = (answer.guessed - answer.meant) / answer.probability(lapse);
      slope += answer.count * ratio;
      bend += answer.count * ratio * ratio;
    }
    (slope > 0 ? low : high) = lapse;
    const double next = lapse + slope / bend;
    if (std::abs(next - lapse) < 1e-7 || high - low < 1e-7) break;
    lapse = next > low && next < high ? next : (low + high) / 2;
  }
  ChoiceRule rule{temperature, lapse};
  for (const Answer& answer : answers) {
    if (answer.fold != heldOut)
      rule.logLikelihood += answer.count * std::log(answer.probability(lapse));
  }
  return rule;
}

// By golden sections of the log temperature, within a step of the scan's best.
ChoiceRule climb(std::span<const Choice> choices, double start, int heldOut) {
  const auto fitAt = [&](double at) {
    return withBestLapse(answersAt(choices, std::exp(at), heldOut), std::exp(at), heldOut);
  };
  const double share = (std::sqrt(5) - 1) / 2;
  double far = start - kLogStep;
  double near = start + kLogStep;
  double at = far + share * (near - far);
  ChoiceRule best = fitAt(at);
  while (std::abs(near - far) > 1e-4) {
    const double trial = far + share * (at - far);
    const ChoiceRule found = fitAt(trial);
    if (found.logLikelihood > best.logLikelihood) {
      near = at;
      at = trial;
      best = found;
    } else {
      far = near;
      near = trial;
    }
  }
  return best;
}

}  // namespace

Prediction predictChoice(const Choice& choice, const ChoiceRule& rule) {
  std::vector<Answer> answers;
  addAnswers(choice, rule.temperature, answers);
  Prediction prediction{{}, 0};
  double people = 0;
  for (const Answer& answer : answers) {
    prediction.probabilities.push_back(answer.probability(rule.lapse));
    prediction.logLikelihood += answer.count * std::log(answer.probability(rule.lapse));
    people += answer.count;
  }
  prediction.logLikelihood /= people;
  return prediction;
}

std::vector<ChoiceRule> fitChoiceRules(std::span<const Choice> choices, int folds) {
  // A scan over temperatures, which the folds share, finds the peak that each then climbs.
  std::vector<double> starts(folds + 1);
  std::vector<double> greatest(folds + 1, kNever);
  for (int step = 0; step < kTemperatures; ++step) {
    const double at = kLeastLogTemperature + step * kLogStep;
    const std::vector<Answer> answers = answersAt(choices, std::exp(at), folds);
    for (int fold = 0; fold <= folds; ++fold) {
      const double found = withBestLapse(answers, std::exp(at), fold).logLikelihood;
      if (found <= greatest[fold]) continue;
      greatest[fold] = found;
      starts[fold] = at;
    }
  }
  std::vector<ChoiceRule> rules;
  for (int fold = 0; fold <= folds; ++fold) rules.push_back(climb(choices, starts[fold], fold));
  return rules;
}

}  // namespace relata
