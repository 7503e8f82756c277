#pragma once

// What the models that complete one question have in common, under any settings. Each part is
// worked out once, when it is first wanted.

#include "models/pack.h"

namespace relata {

struct BartSettings {
  // The variance of the prior around C (equation 5).
  float sigma2 = 50;
  // The power that relation vectors are raised to.
  float power = 5;

  bool operator==(const BartSettings&) const = default;
};

class SharedWork {
 public:
  // The words of `rankOf` are scored even if they are rare.
  SharedWork(const Pack& pack, const Given& given, const Term& cue, std::span<const WordId> rankOf);

  // Takes the cosines of all these in one pass, which is quicker than one by one.
  void scan(std::span<const Vector> probes);
  // With each scanned word, and then with the rare words to be ranked.
  Vector cosines(const Vector& probe);
  // A word's entry among such cosines, or among scores for the whole vocabulary.
  float scoreOf(const Vector& scores, WordId word) const;

  // BART's equation 2 for A:B. Empty for a named relation.
  const Vector& analog();
  // BART's logits for the cue paired with itself.
  const Vector& cueLogits();
  // Where BART-Gen keeps its point for these settings. Empty at first.
  Vector& pointAt(const BartSettings& settings);
  // Equation 2 for the cue paired with each word, as rows.
  Matrix withCue(std::span<const WordId> words);

 private:
  const Pack& pack_;
  const Given& given_;
  const Term& cue_;
  std::vector<WordId> rare_;
  std::vector<Vector> probes_;
  std::vector<Vector> cosines_;
  Vector analog_;
  Vector cueLogits_;
  std::vector<BartSettings> settings_;
  std::vector<Vector> points_;
  std::vector<WordId> paired_;
  std::vector<Vector> withCue_;
};

}  // namespace relata
