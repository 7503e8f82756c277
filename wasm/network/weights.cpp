#include "network/weights.h"

namespace relata::network {
namespace {

// The place of each weight among the floats of Weights, in the order of listWeights.
std::vector<int> places(const Shape& shape) {
  std::vector<int> found;
  const auto addRows = [&](int start, int rows, int blocks, int units) {
    for (int row = 0; row < rows; ++row) {
      for (int unit = 0; unit < units; ++unit) {
        found.push_back((start + row * blocks) * kLanes + unit);
      }
    }
  };
  addRows(0, shape.inputs + 1, shape.representationBlocks, shape.representation);
  addRows(shape.fromRepresentation, shape.representation + shape.relations + 1,
          shape.integrationBlocks, shape.integration);
  for (int unit = 0; unit < shape.integration; ++unit) {
    for (int object = 0; object < shape.objects; ++object) {
      found.push_back((shape.toObjects + object * shape.integrationBlocks) * kLanes + unit);
    }
  }
  addRows(shape.objectBias, 1, shape.objectBlocks, shape.objects);
  return found;
}

}  // namespace

Weights randomWeights(const Shape& shape, float range, Random& random) {
  Weights weights(shape.blocks);
  for (const int place : places(shape)) {
    weights[place / kLanes][place % kLanes] = range * (2 * random.uniform() - 1);
  }
  return weights;
}

std::vector<float> listWeights(const Shape& shape, const Weights& weights) {
  std::vector<float> list;
  for (const int place : places(shape)) list.push_back(weights[place / kLanes][place % kLanes]);
  return list;
}

}  // namespace relata::network
