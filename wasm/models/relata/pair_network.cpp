#include "models/relata/pair_network.h"

#include <array>
#include <cmath>

namespace relata {
namespace {

// kFirst is [U B] and kSecond is [V C]. The last of kMix's inputs is x·y.
enum Layer : uint8_t { kFirst, kSecond, kMix, kHiddenBias, kOut, kOutBias };

// Unit vectors have small entries; this brings the first layer's outputs near 1.
constexpr float kInputGain = 6;

std::array<Shape, 6> shapes(PairNetwork::Sizes sizes) {
  const auto [first, second, factors, hidden, outputs] = sizes;
  const auto overRoot = [](int inputs) { return 0.7F / std::sqrt(static_cast<float>(inputs)); };
  return {{{first, factors + hidden, 0.1F},
           {second, factors + hidden, 0.1F},
           {factors + 1, hidden, overRoot(factors)},
           {1, hidden},
           {hidden, outputs, overRoot(hidden)},
           {1, outputs}}};
}

}  // namespace

PairNetwork::PairNetwork(Sizes sizes, Random& random)
    : sizes(sizes), parameters(randomParameters(shapes(sizes), random)) {}

PairNetwork::PairNetwork(Sizes sizes, ByteReader& reader)
    : sizes(sizes), parameters(readParameters(reader, shapes(sizes))), multiply_(parameters) {}

PairNetwork::Pass PairNetwork::run(const Matrix& firsts, const Matrix& seconds) const {
  const int factors = sizes.factors;
  Pass pass{kInputGain * multiply_(firsts, parameters, kFirst),
            kInputGain * multiply_(seconds, parameters, kSecond),
            Matrix(seconds.rows(), factors + 1),
            {},
            {}};
  Matrix own(seconds.rows(), sizes.hidden);
  for (Index i = 0; i < seconds.rows(); ++i) {
    const Index j = firsts.rows() == 1 ? 0 : i;
    const auto x = pass.first.row(j);
    const auto y = pass.second.row(i);
    pass.joint.row(i).head(factors) = x.head(factors).cwiseProduct(y.head(factors));
    pass.joint(i, factors) =
        sizes.first == sizes.second ? kInputGain * firsts.row(j).dot(seconds.row(i)) : 0;
    own.row(i) = x.tail(sizes.hidden) + y.tail(sizes.hidden);
  }
  own += multiply_(pass.joint, parameters, kMix);
  pass.hidden = rectified(std::move(own), parameters[kHiddenBias]);
  pass.outputs = multiply_(pass.hidden, parameters, kOut);
  for (auto row : pass.outputs.rowwise()) row += parameters[kOutBias].row(0);
  return pass;
}

void PairNetwork::addGradient(const Matrix& firsts, const Matrix& seconds, const Pass& pass,
                              const Matrix& atOutputs, Parameters& gradients) const {
  const int factors = sizes.factors;
  gradients[kOut] += transposedProduct(pass.hidden, atOutputs);
  gradients[kOutBias] += columnSums(atOutputs);
  const Matrix atHidden =
      throughRectifier(pass.hidden, productTransposed(atOutputs, parameters[kOut]));
  gradients[kHiddenBias] += columnSums(atHidden);
  gradients[kMix] += transposedProduct(pass.joint, atHidden);

  const Matrix atJoint = productTransposed(atHidden, parameters[kMix].topRows(factors));
  Matrix atSide(atHidden.rows(), factors + sizes.hidden);
  atSide.rightCols(sizes.hidden) = atHidden;
  atSide.leftCols(factors) = atJoint.cwiseProduct(pass.second.leftCols(factors));
  gradients[kFirst] += kInputGain * transposedProduct(firsts, atSide);
  atSide.leftCols(factors) = atJoint.cwiseProduct(pass.first.leftCols(factors));
  gradients[kSecond] += kInputGain * transposedProduct(seconds, atSide);
}

}  // namespace relata
