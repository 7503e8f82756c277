#pragma once

// The networks that see only word vectors, and look nothing up.

#include "lexicon/link_kinds.h"
#include "models/relata/pair_network.h"

namespace relata {

// Guesses what kind of link joins two words. It is small enough to run on a whole shortlist.
struct LinkGuesser {
  static constexpr int kHidden = 96;

  // `source` is a Random or a ByteReader.
  LinkGuesser(int dimensions, auto& source)
      : network({dimensions, dimensions, 64, kHidden, kKinds}, source) {}

  // One row for each pair.
  struct Guess {
    Matrix hidden;
    Matrix kinds;
  };
  // Takes rows as PairNetwork::run does.
  Guess guess(const Matrix& firsts, const Matrix& seconds) const;

  PairNetwork network;
};

// The relation encoder. A pair's code is the root of each kind of link's probability, followed by
// an embedding. Both halves have length 1, and pairs that are related alike have like codes.
struct Encoder {
  static constexpr int kEmbedding = 96;
  static constexpr int kCode = kKinds + kEmbedding;

  Encoder(int dimensions, auto& source)
      : network({dimensions, dimensions, 256, 384, kCode}, source),
        proposer({dimensions, kCode, 192, 256, dimensions}, source) {}

  // One code for each pair. Takes rows as PairNetwork::run does.
  Matrix encode(const Matrix& firsts, const Matrix& seconds) const;

  // Runs the other way: a word's dot product with the result is a logit for its being related to
  // `cue` as the code says.
  Vector propose(const Vector& cue, const Vector& code) const;
  // How much of the cue itself a proposal holds, before the network adds to it.
  static constexpr float kCueWeight = 12;
  // Brings the network's outputs to that scale.
  static constexpr float kProposalGain = 2;

  PairNetwork network;
  PairNetwork proposer;
};

// The code that stands for all the rows.
Vector meanCode(const Matrix& codes);

// The cosine of two codes' embeddings.
inline float embeddingCosine(const auto& code, const auto& other) {
  return code.tail(Encoder::kEmbedding).dot(other.tail(Encoder::kEmbedding));
}

}  // namespace relata
