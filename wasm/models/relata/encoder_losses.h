#pragma once

// What the pair networks are trained to do. Each loss is a mean over its rows, and adds `weight`
// times its gradient to the block that it is given, which has the shape of the outputs.

#include "common/algebra.h"

namespace relata {

using Block = Eigen::Ref<Matrix>;

// The cross-entropy of softmax(logits) against `targets`, row by row.
float softmaxLoss(const MatrixView& logits, const Matrix& targets, float weight, Block atLogits);

// Row i of the top half must find row i of the bottom half, and the other way round, by the cosine
// of the rows. `targets` is symmetric, and says how much of the credit each other row deserves.
float partnerLoss(const MatrixView& embeddings, const Matrix& targets, float weight,
                  Block atEmbeddings);

}  // namespace relata
