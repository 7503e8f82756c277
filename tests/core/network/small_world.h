#pragma once

#include "network/training.h"

namespace relata::network {

// Five subjects, two of them sharing an input, and seven objects: no layer fills its last block.
inline World smallWorld() {
  return {.inputs = 6,
          .subjects = 5,
          .relations = 2,
          .objects = 7,
          .codes = {0, 0, 0, 5, 1, 1, 1, 5, 2, 2, 3, 3, 4, 4},
          .taught = {0, 0, 1, 0, 0, 6, 1, 0, 2, 2, 1, 3, 3, 1, 4, 4, 0, 5, 4, 1, 0},
          .withheld = {}};
}

}  // namespace relata::network
