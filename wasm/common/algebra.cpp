#include "common/algebra.h"

#include "common/random.h"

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

// Row i of L⁻¹ needs only the rows above it: with l = L⁻¹·M[:i, i], it is (−lᵀL⁻¹, 1) / L[i, i].
Matrix inverseRoot(const Matrix& positiveDefinite) {
  const Index size = positiveDefinite.rows();
  Matrix inverse = Matrix::Zero(size, size);
  for (Index i = 0; i < size; ++i) {
    const auto above = inverse.topLeftCorner(i, i);
    const Vector row = times(above, positiveDefinite.row(i).head(i));
    const float pivot = std::sqrt(positiveDefinite(i, i) - row.squaredNorm());
    inverse.row(i).head(i) = transposedTimes(above, row) / -pivot;
    inverse(i, i) = 1 / pivot;
  }
  return inverse;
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
