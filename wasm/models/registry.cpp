#include "models/registry.h"

#include <stdexcept>

#include "models/bart_gen.h"
#include "models/baselines.h"
#include "models/relata/relata.h"

namespace relata {
namespace {

template <typename... Each>
std::span<const Model* const> oneOfEach() {
  static const Model* const all[] = {new Each...};
  return all;
}

}  // namespace

std::span<const Model* const> models() {
  return oneOfEach<Relata, BartGen, BartGenTest, CosAdd, CosMul, Nearest>();
}

const Model& modelNamed(std::string_view name) {
  for (const Model* model : models()) {
    if (model->traits.name == name) return *model;
  }
  throw std::invalid_argument("There is no such model.");
}

}  // namespace relata
