#pragma once

// BART's first stage.

#include "common/matrix.h"

namespace relata {

// BART sees word vectors at this length. BART-Gen's σ² has meaning only relative to it.
constexpr float kWordLength = 3;

// For unit vectors a and b, the 4d values (a, b, ranked a, ranked b) at kWordLength. The ranked
// ones are in the order of a − b, and are averaged where that difference ties.
Vector pairFeatures(const Vector& a, const Vector& b);

// pairFeatures(b, a) from pairFeatures(a, b): the halves change places and the ranking reverses.
// Applied to weights, it gives the converse relation's.
Vector swapRoles(const Vector& features);

}  // namespace relata
