#include "models/relata/layers.h"

#include <algorithm>
#include <cmath>

namespace relata {

Parameters randomParameters(std::span<const Shape> shapes, Random& random) {
  Parameters parameters;
  for (const auto& [rows, columns, spread] : shapes) {
    Matrix& values = parameters.emplace_back(rows, columns);
    for (float& value : values.reshaped()) value = spread * random.normal();
  }
  return parameters;
}

Parameters zerosLike(const Parameters& parameters) {
  Parameters zeros = parameters;
  for (Matrix& values : zeros) values.setZero();
  return zeros;
}

void roundWeights(Parameters& parameters, int levels) {
  for (Matrix& values : parameters) {
    if (values.rows() == 1) continue;
    for (auto row : values.rowwise()) {
      const float step = row.cwiseAbs().maxCoeff() / static_cast<float>(levels);
      if (!std::isnormal(step)) continue;
      for (float& value : row) value = step * std::rint(value / step);
    }
  }
}

void writeParameters(ByteWriter& writer, const Parameters& parameters) {
  for (const Matrix& values : parameters) writer.matrix(values, values.rows() == 1);
}

Parameters readParameters(ByteReader& reader, std::span<const Shape> shapes) {
  Parameters parameters;
  for (const Shape& shape : shapes) parameters.push_back(reader.matrix(shape.rows, shape.columns));
  return parameters;
}

Matrix rectified(Matrix rows, const Matrix& bias) {
  for (auto row : rows.rowwise()) row = (row + bias.row(0)).cwiseMax(0.F);
  return rows;
}

Matrix throughRectifier(const Matrix& output, const Matrix& gradient) {
  Matrix before(output.rows(), output.cols());
  for (Index i = 0; i < before.size(); ++i) {
    const float after = gradient.data()[i];
    before.data()[i] = output.data()[i] > 0 ? after : 0;
  }
  return before;
}

Adam::Adam(const Parameters& parameters, int steps, float rate, float decay)
    : mean_(zerosLike(parameters)),
      square_(mean_),
      steps_(static_cast<float>(steps)),
      rate_(rate),
      decay_(decay) {}

void Adam::step(Parameters& parameters, Parameters& gradients) {
  constexpr float kMeanMemory = 0.9F;
  constexpr float kSquareMemory = 0.99F;
  // Keeps the moments of unused inputs from decaying into denormal numbers, which are slow.
  constexpr float kFloor = 1e-20F;
  ++done_;
  const float progress = done_ / (steps_ + 1);
  const float rate = rate_ * std::min(progress / 0.03F, 1 - progress);
  const float unbiased =
      rate * std::sqrt(1 - std::pow(kSquareMemory, done_)) / (1 - std::pow(kMeanMemory, done_));
  for (size_t i = 0; i < parameters.size(); ++i) {
    const auto gradient = gradients[i].array();
    auto mean = mean_[i].array();
    auto square = square_[i].array();
    mean = kMeanMemory * mean + (1 - kMeanMemory) * gradient + kFloor;
    square = kSquareMemory * square + (1 - kSquareMemory) * gradient.square() + kFloor;
    parameters[i].array() =
        parameters[i].array() * (1 - rate * decay_) - unbiased * mean / (square.sqrt() + 1e-6F);
    gradients[i].setZero();
  }
}

}  // namespace relata
