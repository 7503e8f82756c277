#include "common/random.h"

#include <cmath>
#include <numbers>

namespace relata {

// Box–Muller.
float Random::normal() {
  const float radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi_v<float> * uniform());
}

}  // namespace relata
