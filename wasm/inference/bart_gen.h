#pragma once

// BART-Gen (Ichien, Kan, Holyoak and Lu 2022).

#include "inference/term.h"

namespace relata {

struct BartSettings {
  // The variance of the prior around C (equation 5).
  float sigma2 = 50;
  // The power that relation vectors are raised to.
  float power = 5;
};

// The most probable D, at BART's scale: equations 3 to 6 for a named relation, and equation 7
// for an analog. `cue` has length 1.
Vector generate(const RelationSet& relations, const Given& given, const Vector& cue,
                const BartSettings& settings);

// BART's judgement of pairs: equation 2 for a named relation, and for an analog the cosine of the
// two relation vectors.
Vector judge(const RelationSet& relations, const Given& given, std::span<const TermPair> pairs,
             float power);

}  // namespace relata
