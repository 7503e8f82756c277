#pragma once

// Guesses from two word vectors alone what kind of link joins them. It carries what the link
// lists know over to the pairs that they lack.
//
//   hidden = max(0, [xU ∘ yV, x·y]·A + xB + yC + b),   kinds = softmax(hidden·W + c)

#include <functional>

#include "lexicon/links.h"
#include "models/relata/layers.h"
#include "relations/relation.h"

namespace relata {

using Progress = std::function<void(float share)>;

class LinkGuesser {
 public:
  static constexpr int kHidden = 96;

  struct Guess {
    // One row for each pair.
    Matrix hidden;
    Matrix kinds;
  };

  LinkGuesser(int dimensions, Random& random);
  LinkGuesser(int dimensions, ByteReader& reader);
  void write(ByteWriter& writer) const { writeParameters(writer, parameters); }

  // `firsts` has a row for each of `seconds`, or one row for all of them.
  Guess guess(const Matrix& firsts, const Matrix& seconds) const;

  // The summed cross-entropy of the kinds. Adds its gradient to `gradients`.
  float loss(const Matrix& firsts, const Matrix& seconds, std::span<const int> kinds,
             Parameters& gradients) const;

  Parameters parameters;
};

// Trains on every loaded link except those between the `withheld` pairs, in either order.
LinkGuesser trainLinkGuesser(const Lexicon& lexicon, const Links& links,
                             std::vector<WordPair> withheld, uint64_t seed,
                             const Progress& progress);

}  // namespace relata
