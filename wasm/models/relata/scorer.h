#pragma once

// The network that scores candidates. What is known of the relation (the context) scales and
// shifts its first layer, so that the same evidence can count for one relation and against another:
//
//   [gain, shift] = context·G + g,   first = max(0, xW ∘ (1 + gain) + shift),
//   second = max(0, first·V + v),    logit = second·w + x·s

#include "models/relata/layers.h"

namespace relata {

class Scorer {
 public:
  Scorer(int features, int context, Random& random);
  Scorer(int features, int context, ByteReader& reader);
  // For one that was read. Further inputs, after the present ones, start with no weight.
  void widen(int features, int context);
  void write(ByteWriter& writer) const { writeParameters(writer, parameters); }

  // One for each row.
  Vector logits(const Vector& context, const Matrix& rows) const;

  // The cross-entropy of softmax(logits + offsets) against `target`, which sums to 1.
  // Adds its gradient to `gradients`.
  float loss(const Vector& context, const Matrix& rows, const Vector& offsets, const Vector& target,
             Parameters& gradients) const;

  Parameters parameters;

 private:
  Multiplier multiply_;
};

}  // namespace relata
