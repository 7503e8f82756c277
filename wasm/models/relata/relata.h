#pragma once

// `relata`, this project's own model: generate a shortlist, then rank it with a learned test.

#include "models/model.h"

namespace relata {

class Relata : public Model {
 public:
  // No word outside the shortlist passes its first so many, so these need only the words in reach.
  static constexpr size_t kSettled = 20;

  Relata()
      : Model({.name = "relata",
               .usesLinks = true,
               .probabilistic = true,
               .mapsBy = PairEvidence::kLinks}) {}

  std::vector<Part> parts(bool named, bool choosing) const override;
  Vector scoreOptions(const Pack& pack, const Question& question,
                      std::span<const Term> options) const override;
  Vector scorePairs(const Pack& pack, const Question& question, std::span<const TermPair> pairs,
                    bool rivals) const override;
  // The rating that people would give, from 0 to 1.
  Vector likeness(const Pack& pack, const Question& question,
                  std::span<const TermPair> pairs) const override;
  // Its mean, with either pair given.
  float similarity(const Pack& pack, const Question& question,
                   const TermPair& other) const override;
  // The encoder's embedding, or without one the guesser's hidden layer.
  Vector relationVector(const Pack& pack, const Question& question) const override;

 protected:
  Ranking rank(const Pack& pack, const Question& question, const Filter& filter, int top,
               std::span<const WordId> rankOf) const override;
};

}  // namespace relata
