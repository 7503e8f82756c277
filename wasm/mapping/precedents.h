#pragma once

// Matches from analogies that are known already. If a storm has stood for a crisis, a gale may well
// stand for an emergency.

#include "lexicon/lexicon.h"

namespace relata {

// What the precedents say of some concepts. Each matrix has a row for each concept.
struct Recalled {
  // A column for each word of the precedents: how like the concept is to it, and to its partners.
  Matrix likeness;
  Matrix reach;
  // The mean vector of the partners of like words, at length 1.
  Matrix partners;
};

class Precedents {
 public:
  // `matched` holds the two words of each match in turn. A match counts both ways, and not at all
  // unless the lexicon scans both words.
  Precedents(const Lexicon& lexicon, std::span<const WordId> matched);

  // Empty if there are no precedents.
  Recalled recall(const Matrix& vectors) const;

 private:
  // Each word once, and the matches as rows of it.
  Matrix vectors_;
  std::vector<std::pair<int, int>> matches_;
};

// Sources × targets: the logarithm of how much precedent each match has, from about −1 to 0.
Matrix precedentFor(const Recalled& source, const Recalled& target);

}  // namespace relata
