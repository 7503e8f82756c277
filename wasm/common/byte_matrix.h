#pragma once

// A layer's weights as a pack stores them: signed bytes, with one step for each input. Products are
// taken in 16-bit integers, which is over twice as fast as in floats and loses about 1 part in
// 30,000.

#include "common/algebra.h"
#include "common/simd.h"

namespace relata {

class ByteMatrix {
 public:
  // Inputs × outputs. Exact for weights that were read from bytes.
  explicit ByteMatrix(const Matrix& weights);

  // rows·weights
  Matrix apply(const MatrixView& rows) const;

 private:
  template <int Rows>
  void multiply(const int16_t* inputs, const float* scales, float* out, Index stride) const;

  Vector steps_;
  Index outputs_;
  // Pairs of inputs.
  Index pairs_;
  // For each 8 outputs, then each pair of inputs: both weights of each output.
  std::vector<int16_t> panels_;
};

}  // namespace relata
