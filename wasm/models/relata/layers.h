#pragma once

// What the small networks of `relata` share: parameters, their files and their optimiser.

#include <span>
#include <vector>

#include "common/byte_matrix.h"
#include "common/random.h"
#include "pack/bytes.h"

namespace relata {

// Weights are inputs × outputs; a bias is one row.
using Parameters = std::vector<Matrix>;

struct Shape {
  Index rows;
  Index columns;
  // The standard deviation of the first values.
  float spread = 0;
};

Parameters randomParameters(std::span<const Shape> shapes, Random& random);
Parameters zerosLike(const Parameters& parameters);
// Leaves each row of weights with `levels` evenly spaced values on each side of zero.
void roundWeights(Parameters& parameters, int levels);
void writeParameters(ByteWriter& writer, const Parameters& parameters);
Parameters readParameters(ByteReader& reader, std::span<const Shape> shapes);

// Multiplies by a network's matrices: in floats while it learns, and in bytes once it is read from
// a file, after which its parameters do not change.
class Multiplier {
 public:
  Multiplier() = default;
  explicit Multiplier(const Parameters& read) : bytes_(read.begin(), read.end()) {}

  Matrix operator()(const MatrixView& rows, const Parameters& parameters, int layer) const {
    return bytes_.empty() ? product(rows, parameters[layer]) : bytes_[layer].apply(rows);
  }

 private:
  std::vector<ByteMatrix> bytes_;
};

// max(0, rows + bias)
Matrix rectified(Matrix rows, const Matrix& bias);
// The gradient before a rectifier, from its output and the gradient after it.
Matrix throughRectifier(const Matrix& output, const Matrix& gradient);

// AdamW, at a rate that warms up and then falls evenly to zero.
class Adam {
 public:
  Adam(const Parameters& parameters, int steps, float rate, float decay);
  // Also clears the gradients.
  void step(Parameters& parameters, Parameters& gradients);

 private:
  Parameters mean_;
  Parameters square_;
  float steps_;
  float rate_;
  float decay_;
  float done_ = 0;
};

}  // namespace relata
