#pragma once

// The matrix products, compiled once: each instantiation of Eigen's kernel adds to the download.

#include <cmath>

#include "common/matrix.h"

namespace relata {

using MatrixView = Eigen::Ref<const Matrix>;

Matrix product(const MatrixView& a, const MatrixView& b);            // A·B
Matrix productTransposed(const MatrixView& a, const MatrixView& b);  // A·Bᵀ
Matrix transposedProduct(const MatrixView& a, const MatrixView& b);  // Aᵀ·B
Vector times(const MatrixView& a, const Vector& x);                  // A·x
Vector transposedTimes(const MatrixView& a, const Vector& x);        // Aᵀ·x
Matrix gram(const Matrix& rows);                                     // A·Aᵀ

// As one row.
Matrix columnSums(const Matrix& rows);

Matrix pickRows(const Matrix& rows, std::span<const Index> chosen);
Matrix pickColumns(const Matrix& rows, std::span<const Index> columns);

// L⁻¹, where L·Lᵀ is the given symmetric positive-definite matrix M. So M⁻¹ = (L⁻¹)ᵀ·L⁻¹.
Matrix inverseRoot(const Matrix& positiveDefinite);

// The first `count` principal directions of the rows (uncentred), as orthonormal rows.
Matrix principalAxes(const Matrix& rows, int count);

// The vector at length 1; zero stays zero.
Vector unit(const Vector& vector);

// Zero if either vector is zero.
float cosine(const Vector& a, const Vector& b);

Vector softmax(const Vector& logits);

inline float sigmoid(float z) { return 1 / (1 + std::exp(-z)); }

}  // namespace relata
