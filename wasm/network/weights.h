#pragma once

#include <vector>

#include "common/random.h"
#include "network/lanes.h"

namespace relata::network {

// Integration units are handled sixteen at a time, which is what fits in registers.
constexpr int kBandBlocks = 4;
constexpr int kBandUnits = kBandBlocks * kLanes;

// The layer sizes, and where each weight is kept. Offsets count blocks of four floats.
//
// The first two layers keep a row for each sending unit, then a row of biases. The output layer
// keeps a row for each object, so that rows in both of the large matrices run along the
// integration units. Rows, and the objects to a whole block, are padded with weights that stay
// zero.
struct Shape {
  constexpr Shape(int inputs, int representation, int relations, int integration, int objects)
      : inputs(inputs),
        representation(representation),
        relations(relations),
        integration(integration),
        objects(objects),
        representationBlocks(groupsOf(kLanes, representation)),
        integrationBlocks(groupsOf(kBandUnits, integration) * kBandBlocks),
        objectBlocks(groupsOf(kLanes, objects)),
        representationBias(inputs * representationBlocks),
        fromRepresentation(representationBias + representationBlocks),
        fromRelation(fromRepresentation + representation * integrationBlocks),
        integrationBias(fromRelation + relations * integrationBlocks),
        toObjects(integrationBias + integrationBlocks),
        objectBias(toObjects + objectBlocks * kLanes * integrationBlocks),
        blocks(objectBias + objectBlocks) {}

  int inputs, representation, relations, integration, objects;
  int representationBlocks, integrationBlocks, objectBlocks;
  int representationBias, fromRepresentation, fromRelation, integrationBias, toObjects, objectBias;
  int blocks;
};

using Weights = std::vector<Lanes>;

// Every weight and bias uniform on ±range.
Weights randomWeights(const Shape& shape, float range, Random& random);

// The weights without padding, as three row-major matrices of senders by receivers:
// (inputs + 1) × representation, (representation + relations + 1) × integration and
// (integration + 1) × objects. The last row of each holds the biases.
std::vector<float> listWeights(const Shape& shape, const Weights& weights);

}  // namespace relata::network
