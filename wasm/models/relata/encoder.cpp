#include "models/relata/encoder.h"

namespace relata {

LinkGuesser::Guess LinkGuesser::guess(const Matrix& firsts, const Matrix& seconds) const {
  PairNetwork::Pass pass = network.run(firsts, seconds);
  for (auto row : pass.outputs.rowwise()) row = softmax(row);
  return {std::move(pass.hidden), std::move(pass.outputs)};
}

Matrix Encoder::encode(const Matrix& firsts, const Matrix& seconds) const {
  Matrix codes = network.run(firsts, seconds).outputs;
  for (auto code : codes.rowwise()) {
    code.head(kKinds) = softmax(code.head(kKinds)).cwiseSqrt();
    code.tail(kEmbedding) = unit(code.tail(kEmbedding));
  }
  return codes;
}

Vector Encoder::propose(const Vector& cue, const Vector& code) const {
  const Vector added = proposer.run(cue.transpose(), code.transpose()).outputs.row(0);
  return kCueWeight * cue + kProposalGain * added;
}

Vector meanCode(const Matrix& codes) {
  Vector mean = columnSums(codes).row(0);
  mean.head(kKinds).normalize();
  mean.tail(Encoder::kEmbedding).normalize();
  return mean;
}

}  // namespace relata
