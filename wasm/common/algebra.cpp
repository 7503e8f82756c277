#include "common/algebra.h"

#include <algorithm>

#include "common/random.h"
#include "common/simd.h"

namespace relata {

Matrix product(const MatrixView& a, const MatrixView& b) {
  Matrix out(a.rows(), b.cols());
  out.noalias() = a * b;
  return out;
}

Matrix productTransposed(const MatrixView& a, const MatrixView& b) {
  return product(a, Matrix(b.transpose()));
}

Matrix transposedProduct(const MatrixView& a, const MatrixView& b) {
  return product(Matrix(a.transpose()), b);
}

Vector times(const MatrixView& a, const Vector& x) { return a * x; }

Vector transposedTimes(const MatrixView& a, const Vector& x) { return a.transpose() * x; }

Matrix columnSums(const Matrix& rows) {
  return transposedTimes(rows, Vector::Ones(rows.rows())).transpose();
}

Matrix pickRows(const Matrix& rows, std::span<const Index> chosen) {
  Matrix picked(chosen.size(), rows.cols());
  for (Index i = 0; i < picked.rows(); ++i) picked.row(i) = rows.row(chosen[i]);
  return picked;
}

Matrix pickColumns(const Matrix& rows, std::span<const Index> columns) {
  Matrix picked(rows.rows(), columns.size());
  float* next = picked.data();
  for (Index row = 0; row < rows.rows(); ++row) {
    for (const Index column : columns) *next++ = rows(row, column);
  }
  return picked;
}

// Band by band, below the diagonal only.
Matrix gram(const Matrix& rows) {
  constexpr Index kBand = 32;
  const Matrix columns = rows.transpose();
  Matrix all(rows.rows(), rows.rows());
  for (Index start = 0; start < rows.rows(); start += kBand) {
    const Index end = std::min(start + kBand, rows.rows());
    const Matrix band = product(rows.middleRows(start, end - start), columns.leftCols(end));
    for (Index i = start; i < end; ++i) {
      for (Index j = 0; j <= i; ++j) all(i, j) = all(j, i) = band(i - start, j);
    }
  }
  return all;
}

// Row i of L⁻¹ needs only the rows above it: with l = L⁻¹·M[:i, i], it is (−lᵀL⁻¹, 1) / L[i, i].
// Learning spends most of its time here, so both products take four rows at once, and only as far
// as the diagonal. Padding with zeros makes every length a multiple of four.
Matrix inverseRoot(const Matrix& positiveDefinite) {
  using namespace simd;
  const Index size = positiveDefinite.rows();
  const Index stride = (size + 3) / 4 * 4;
  Matrix inverse = Matrix::Zero(stride, stride);
  Vector column = Vector::Zero(stride);
  Vector sum(stride);
  for (Index i = 0; i < size; ++i) {
    std::copy_n(&positiveDefinite(i, 0), i, column.data());
    sum.setZero();
    float square = positiveDefinite(i, i);
    for (Index first = 0; first < i; first += 4) {
      const float* rows = &inverse(first, 0);
      F32 dots[4]{};
      for (Index at = 0; at <= first; at += 4) {
        const auto values = load<F32>(column.data() + at);
        for (Index k = 0; k < 4; ++k) dots[k] += values * load<F32>(rows + k * stride + at);
      }
      float l[4];
      for (Index k = 0; k < 4; ++k) {
        l[k] = (dots[k][0] + dots[k][1]) + (dots[k][2] + dots[k][3]);
        square -= l[k] * l[k];
      }
      for (Index at = 0; at <= first; at += 4) {
        auto total = load<F32>(sum.data() + at);
        for (Index k = 0; k < 4; ++k) total += l[k] * load<F32>(rows + k * stride + at);
        store(sum.data() + at, total);
      }
    }
    const float scale = 1 / std::sqrt(square);
    inverse.row(i) = -scale * sum;
    inverse(i, i) = scale;
  }
  return inverse.topLeftCorner(size, size);
}

// Power iteration, one axis at a time. Callers need a good subspace, not exact eigenvectors.
Matrix principalAxes(const Matrix& rows, int count) {
  constexpr int kIterations = 12;
  Random random(1);
  Matrix axes = Matrix::Zero(count, rows.cols());
  for (int found = 0; found < count; ++found) {
    Vector axis(rows.cols());
    for (float& value : axis) value = random.uniform() - 0.5F;
    for (int iteration = 0; iteration < kIterations; ++iteration) {
      axis = transposedTimes(rows, times(rows, axis));
      // Twice, because one pass leaves only rounding error when the rows have no more directions.
      for (int pass = 0; pass < 2; ++pass) {
        axis = unit(axis - transposedTimes(axes, times(axes, axis)));
      }
    }
    axes.row(found) = axis;
  }
  return axes;
}

Vector unit(const Vector& vector) { return vector.normalized(); }

float cosine(const Vector& a, const Vector& b) {
  const float lengths = a.norm() * b.norm();
  return lengths > 0 ? a.dot(b) / lengths : 0;
}

Vector softmax(const Vector& logits) {
  const Vector odds = (logits.array() - logits.maxCoeff()).exp();
  return odds / odds.sum();
}

}  // namespace relata
