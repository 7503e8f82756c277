#pragma once

// Fits every weight of mapping as one kind of model: a choice among options, each with probability
// proportional to exp(weights · features). With two options this is logistic regression.

#include "mapping/evidence.h"

namespace relata {

// A row of features for each way to give every source concept a partner. The first row matches
// concept i with concept i. The target has at least as many concepts, and both have few.
Matrix mappingOptions(const Pack& pack, const System& source, const System& target);

// The weights that make each choice's first row likeliest, under a Gaussian prior of precision
// `ridge`.
Vector fitChoices(std::span<const Matrix> choices, float ridge);

}  // namespace relata
