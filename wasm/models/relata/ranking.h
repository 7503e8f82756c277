#pragma once

// What `relata`'s networks make of candidates.

#include "models/model.h"

namespace relata {

// The shortlist with its probabilities, best first. What they leave of 1 is the probability that
// the answer is not on it.
std::vector<Scored> rankShortlist(const Pack& pack, const Comparison& comparison, const Term& cue,
                                  const Filter& filter);

// For each pair, the log odds that it has the given relation, judged in both directions.
Vector pairLogOdds(const Pack& pack, const Scorer& scorer, const Question& question,
                   std::span<const TermPair> pairs);

// For each word, a logit for its being the answer among given options.
Vector optionLogits(const Pack& pack, const Question& question, std::span<const Term> options);

// The probability of each directed relation, and last that of none. They sum to 1.
Vector nameRelation(const Pack& pack, const Question& question);

// Words × groups: how far each word's logit falls without a group. Links are taken away; other
// features are replaced by their mean over the shortlist.
Matrix explain(const Pack& pack, const Question& question, std::span<const WordId> words);

}  // namespace relata
