#pragma once

// A network on two vectors. The product lets it see how they bear on each other:
//
//   hidden = max(0, [xU ∘ yV, x·y]·A + xB + yC + b),   outputs = hidden·W + c

#include "common/algebra.h"
#include "models/relata/layers.h"

namespace relata {

class PairNetwork {
 public:
  struct Sizes {
    // Of x and y. Where they differ, x·y is left out.
    int first;
    int second;
    // The columns of U and V.
    int factors;
    int hidden;
    int outputs;
  };

  // Each has one row for each pair.
  struct Pass {
    // [xU, xB], of which there may be one for all pairs, and [yV, yC].
    Matrix first;
    Matrix second;
    Matrix joint;
    Matrix hidden;
    Matrix outputs;
  };

  PairNetwork(Sizes sizes, Random& random);
  PairNetwork(Sizes sizes, ByteReader& reader);
  void write(ByteWriter& writer) const { writeParameters(writer, parameters); }

  // `firsts` has a row for each of `seconds`, or one row for all of them. Rows are near length 1.
  Pass run(const Matrix& firsts, const Matrix& seconds) const;

  // Adds to `gradients` that of a loss whose gradient at the outputs is given.
  void addGradient(const Matrix& firsts, const Matrix& seconds, const Pass& pass,
                   const Matrix& atOutputs, Parameters& gradients) const;

  Sizes sizes;
  Parameters parameters;

 private:
  Multiplier multiply_;
};

}  // namespace relata
