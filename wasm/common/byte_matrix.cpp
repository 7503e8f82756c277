#include "common/byte_matrix.h"

#include <algorithm>
#include <cmath>

namespace relata {
namespace {

constexpr Index kPanel = 8;

Index padded(Index outputs) { return (outputs + kPanel - 1) / kPanel * kPanel; }

}  // namespace

ByteMatrix::ByteMatrix(const Matrix& weights)
    : steps_(weights.rows()),
      outputs_(weights.cols()),
      pairs_((weights.rows() + 1) / 2),
      panels_(2 * pairs_ * padded(outputs_)) {
  for (Index input = 0; input < weights.rows(); ++input) {
    steps_[input] = weights.row(input).cwiseAbs().maxCoeff() / 127;
    if (!std::isnormal(steps_[input])) continue;
    for (Index output = 0; output < outputs_; ++output) {
      const Index place = (output / kPanel * pairs_ + input / 2) * kPanel + output % kPanel;
      panels_[2 * place + input % 2] =
          static_cast<int16_t>(std::rint(weights(input, output) / steps_[input]));
    }
  }
}

template <int Rows>
void ByteMatrix::multiply(const int16_t* inputs, const float* scales, float* out,
                          Index stride) const {
  using namespace simd;
  const int16_t* weights = panels_.data();
  for (Index start = 0; start < outputs_; start += kPanel) {
    I32 sums[Rows][2]{};
    for (Index pair = 0; pair < pairs_; ++pair, weights += 2 * kPanel) {
      const auto low = load<I16>(weights);
      const auto high = load<I16>(weights + kPanel);
#pragma GCC unroll 4
      for (int row = 0; row < Rows; ++row) {
        const auto both = I16(I32{} + load<int32_t>(inputs + 2 * (row * pairs_ + pair)));
        sums[row][0] += dotPairs(both, low);
        sums[row][1] += dotPairs(both, high);
      }
    }
#pragma GCC unroll 4
    for (int row = 0; row < Rows; ++row) {
      store(out + row * stride + start, __builtin_convertvector(sums[row][0], F32) * scales[row]);
      store(out + row * stride + start + 4,
            __builtin_convertvector(sums[row][1], F32) * scales[row]);
    }
  }
}

Matrix ByteMatrix::apply(const MatrixView& rows) const {
  // As large as 16 bits allow, and small enough that no sum overflows 32.
  const auto largest =
      static_cast<float>(std::min<Index>(INT16_MAX - 1, INT32_MAX / 128 / steps_.size()));
  std::vector<int16_t> inputs(2 * pairs_ * rows.rows());
  Vector scales(rows.rows());
  Vector scaled(steps_.size());
  for (Index row = 0; row < rows.rows(); ++row) {
    scaled = rows.row(row).transpose().cwiseProduct(steps_);
    scales[row] = std::max(scaled.cwiseAbs().maxCoeff(), 1e-20F) / largest;
    // Adding 1.5·2²³ leaves the nearest whole number in the low bits.
    scaled = scaled.array() * (1 / scales[row]) + 0x1.8p23F;
    for (Index i = 0; i < scaled.size(); ++i)
      inputs[2 * pairs_ * row + i] = static_cast<int16_t>(simd::load<int32_t>(scaled.data() + i));
  }
  Matrix out(rows.rows(), padded(outputs_));
  for (Index row = 0; row < rows.rows();) {
    const bool four = row + 4 <= rows.rows();
    (this->*(four ? &ByteMatrix::multiply<4> : &ByteMatrix::multiply<1>))(
        &inputs[2 * pairs_ * row], &scales[row], out.row(row).data(), out.cols());
    row += four ? 4 : 1;
  }
  if (out.cols() == outputs_) return out;
  return out.leftCols(outputs_);
}

}  // namespace relata
