#pragma once

// One way to put a question to any model.

#include "inference/bart_gen.h"
#include "inference/pack.h"

namespace relata {

// In the order of `models` in web/engine/types.ts.
enum class Model : uint8_t { kRelata, kBartGen, kBartGenTest, kCosAdd, kCosMul, kNearest };

struct Question {
  Model model = Model::kRelata;
  BartSettings settings;
  Given given;
  // C. A choice between pairs has none.
  Term cue;
};

struct Completion {
  std::vector<Scored> answers;
  // One-based, for each word that was asked about; 0 for one that the filter leaves out.
  std::vector<int> ranks;
};

Completion complete(const Pack& pack, const Question& question, const Filter& filter, int top,
                    std::span<const WordId> rankOf);

// A score for each option. `relata`'s are probabilities that sum to 1.
Vector scoreOptions(const Pack& pack, const Question& question, std::span<const Term> options);

// How well each pair has the given relation, whatever the other pairs are. `relata`'s are log odds.
Vector scorePairs(const Pack& pack, const Question& question, std::span<const TermPair> pairs);

// Rows of (x, y, cosine with the prediction) for the cue, BART-Gen's prediction and the words, all
// at length 1. x runs from the cue to the prediction; y is the words' main axis across that.
Matrix projectPath(const Pack& pack, const Question& question, std::span<const Term> words);

}  // namespace relata
