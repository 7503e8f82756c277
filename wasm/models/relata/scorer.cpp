#include "models/relata/scorer.h"

#include <array>

#include "common/algebra.h"

namespace relata {
namespace {

constexpr int kFirstUnits = 64;
constexpr int kSecondUnits = 32;

enum Layer : uint8_t { kControl, kControlBias, kFirst, kSecond, kSecondBias, kOut, kSkip };

std::array<Shape, 7> shapes(int features, int context) {
  return {{{context, Index{2} * kFirstUnits, 0.05F},
           {1, Index{2} * kFirstUnits},
           {features, kFirstUnits, 0.15F},
           {kFirstUnits, kSecondUnits, 0.15F},
           {1, kSecondUnits},
           {1, kSecondUnits, 0.15F},
           {1, features}}};
}

struct Pass {
  Pass(const Parameters& p, const Multiplier& multiply, const Vector& context, const Matrix& rows)
      : linear(multiply(rows, p, kFirst)) {
    const Vector control =
        transposedTimes(p[kControl], context) + p[kControlBias].row(0).transpose();
    gain = control.head(kFirstUnits).array() + 1;
    first = rectified(linear * gain.asDiagonal(), control.tail(kFirstUnits).transpose());
    second = rectified(multiply(first, p, kSecond), p[kSecondBias]);
    logits = times(second, p[kOut].row(0)) + times(rows, p[kSkip].row(0));
  }

  Matrix linear;
  Vector gain;
  Matrix first;
  Matrix second;
  Vector logits;
};

}  // namespace

Scorer::Scorer(int features, int context, Random& random)
    : parameters(randomParameters(shapes(features, context), random)) {}

Scorer::Scorer(int features, int context, ByteReader& reader)
    : parameters(readParameters(reader, shapes(features, context))), multiply_(parameters) {}

void Scorer::widen(int features, int context) {
  const auto wider = shapes(features, context);
  for (size_t i = 0; i < wider.size(); ++i) {
    Matrix padded = Matrix::Zero(wider[i].rows, wider[i].columns);
    padded.topLeftCorner(parameters[i].rows(), parameters[i].cols()) = parameters[i];
    parameters[i] = std::move(padded);
  }
  multiply_ = Multiplier(parameters);
}

Vector Scorer::logits(const Vector& context, const Matrix& rows) const {
  return Pass(parameters, multiply_, context, rows).logits;
}

float Scorer::loss(const Vector& context, const Matrix& rows, const Vector& offsets,
                   const Vector& target, Parameters& gradients) const {
  const Pass pass(parameters, multiply_, context, rows);
  const Vector predicted = softmax(pass.logits + offsets).cwiseMax(1e-12F);
  const Vector atLogits = predicted - target;
  gradients[kSkip].row(0) += transposedTimes(rows, atLogits);
  gradients[kOut].row(0) += transposedTimes(pass.second, atLogits);

  const Matrix atSecond = throughRectifier(pass.second, atLogits * parameters[kOut].row(0));
  gradients[kSecondBias] += atSecond.colwise().sum();
  gradients[kSecond] += transposedProduct(pass.first, atSecond);

  const Matrix atFirst =
      throughRectifier(pass.first, productTransposed(atSecond, parameters[kSecond]));
  gradients[kFirst] += transposedProduct(rows, Matrix(atFirst * pass.gain.asDiagonal()));
  Eigen::RowVectorXf atControl(2 * kFirstUnits);
  atControl.head(kFirstUnits) = atFirst.cwiseProduct(pass.linear).colwise().sum();
  atControl.tail(kFirstUnits) = atFirst.colwise().sum();
  gradients[kControlBias].row(0) += atControl;
  for (Index i = 0; i < context.size(); ++i) {
    if (context[i] != 0) gradients[kControl].row(i) += context[i] * atControl;
  }
  return -target.dot(predicted.array().log().matrix());
}

}  // namespace relata
