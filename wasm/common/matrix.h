#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

namespace relata {

// Row-major, so that each word or example is contiguous.
using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Vector = Eigen::VectorXf;
using Index = Eigen::Index;

inline Eigen::Map<const Vector> asVector(std::span<const float> values) {
  return {values.data(), static_cast<Index>(values.size())};
}

template <typename Dense>
std::vector<float> toList(const Dense& values) {
  return {values.data(), values.data() + values.size()};
}

}  // namespace relata
