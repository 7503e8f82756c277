#pragma once

// BART-Gen (Ichien, Kan, Holyoak and Lu 2022).

#include "models/model.h"

namespace relata {

// The most probable D, at BART's scale: equations 3 to 6 for a named relation, and equation 7
// for an analog. `cue` has length 1.
Vector generate(const RelationSet& relations, const Given& given, const Vector& cue,
                const BartSettings& settings);

// BART's judgement of pairs: equation 2 for a named relation, and for an analog the cosine of the
// two relation vectors.
Vector judge(const RelationSet& relations, const Given& given, std::span<const TermPair> pairs,
             float power);

// Rows of (x, y, cosine with the prediction) for the cue, BART-Gen's prediction and the words, all
// at length 1. x runs from the cue to the prediction; y is the words' main axis across that.
Matrix projectPath(const Pack& pack, const Question& question, std::span<const Term> words);

class BartGen : public PointModel {
 public:
  explicit BartGen(Traits traits = {.name = "bart-gen", .mapsBy = PairEvidence::kRelations})
      : PointModel(traits) {}

  // Generating for a named relation takes only the posterior's mean.
  std::vector<Part> parts(bool named, bool choosing) const override {
    return {named && !choosing ? Part::kWeights : Part::kSpreads};
  }
  Vector point(const Pack& pack, const Question& question, const Vector& cue) const override;
  Vector scorePairs(const Pack& pack, const Question& question, std::span<const TermPair> pairs,
                    bool /*rivals*/) const override {
    return judge(pack.relations, question.given, pairs, question.settings.power);
  }
  // Equation 2 for every relation and converse.
  Vector relationVector(const Pack& pack, const Question& question) const override {
    return pack.relations.probabilities(question.given.a.vector, question.given.b.vector);
  }
};

// The paper's closing proposal: BART judges BART-Gen's first answers, and every given option.
class BartGenTest : public BartGen {
 public:
  BartGenTest() : BartGen({.name = "bart-gen-test"}) {}

  std::vector<Part> parts(bool /*named*/, bool /*choosing*/) const override {
    return {Part::kSpreads};
  }
  Vector scoreOptions(const Pack& pack, const Question& question,
                      std::span<const Term> options) const override;

 protected:
  Ranking rank(const Pack& pack, const Question& question, const Filter& filter, int top,
               std::span<const WordId> rankOf) const override;
};

}  // namespace relata
