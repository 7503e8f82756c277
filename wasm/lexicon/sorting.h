#pragma once

#include <vector>

#include "pack/bytes.h"

namespace relata {

// The places of a UTF-8 text's lines, in the order that JavaScript gives strings. Equal lines keep
// their order.
std::vector<int> sortedLines(Bytes text);

}  // namespace relata
