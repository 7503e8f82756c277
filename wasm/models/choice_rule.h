#pragma once

// Luce's choice rule with a lapse. Of K candidates with utilities u, a person gives the ith with
//
//   P(i) = (1 − ε) · exp(uᵢ / T) / Σⱼ exp(uⱼ / T) + ε / K,
//
// where T is the temperature and ε the lapse. A utility of −∞ is chosen only by a lapse.

#include <span>
#include <vector>

namespace relata {

struct Choice {
  std::vector<double> utilities;
  // How many people gave each of the first candidates. Nobody gave the rest.
  std::vector<double> counts;
  int fold = 0;
};

struct ChoiceRule {
  double temperature;
  double lapse;
  // Of the choices that it was fitted to.
  double logLikelihood = 0;
};

struct Prediction {
  // Of the candidates that have counts.
  std::vector<double> probabilities;
  // Per response.
  double logLikelihood;
};

Prediction predictChoice(const Choice& choice, const ChoiceRule& rule);

// The likeliest rule with each fold held out in turn, and last with none.
std::vector<ChoiceRule> fitChoiceRules(std::span<const Choice> choices, int folds);

}  // namespace relata
