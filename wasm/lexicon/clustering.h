#pragma once

// Puts words of like meaning side by side, so that a question finds its candidates in few shards.

#include <vector>

#include "common/matrix.h"

namespace relata {

// An order of the rows, which are unit vectors, in which each run of `size` is a cluster. This is
// k-means with clusters of one size. Its time and memory grow with rows² / size.
std::vector<Index> clusterOrder(const Matrix& rows, int size, uint64_t seed);

// The mean of each run of `size` rows, at length 1.
Matrix centresOf(const Matrix& rows, int size);

}  // namespace relata
