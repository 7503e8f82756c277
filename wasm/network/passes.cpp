#include "network/passes.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

// Backpropagation for one pattern. σ(a) = 1 / (1 + e⁻ᵃ), and its slope is σ·(1 − σ).
//
// Forward, from the subject's input units x and the relation's unit q:
//   represent     r[j] = σ(a[j] + Σᵢ U[i,j]·x[i])             the representation
//   integrate     h[k] = σ(b[k] + Q[q,k] + Σⱼ V[j,k]·r[j])    the integration layer
//   predict       y[o] = σ(c[o] + Σₖ W[o,k]·h[k])             the objects
//
// The error against the targets t is E = −Σₒ t[o]·ln y[o] + (1 − t[o])·ln(1 − y[o]). A unit's
// delta is −rate · ∂E/∂(its net input). Backward, each from the weights as they were before:
//   compare                  δy[o] = rate·(t[o] − y[o])
//   correctObjects           δh[k] = h[k]·(1 − h[k]) · Σₒ W[o,k]·δy[o]
//   correctRepresentation    δr[j] = r[j]·(1 − r[j]) · Σₖ V[j,k]·δh[k]
// Every weight then moves by its receiver's delta times its sender's activation, and every bias
// by its unit's delta.
//
// The code takes four units at once: a "block" is four neighbours in one `Lanes`, so unit k is
// lane k % 4 of block k / 4. Read `Lanes` as `float` and a block as a unit, and it is the above.

// The steps are inlined so that constant sizes reach their loops. Each stores its results as it
// goes: V8 puts arithmetic off until a store needs it, and spills the operands meanwhile.
#define STEP [[gnu::always_inline]] inline

namespace relata::network {
namespace {

// The steps of one pattern each wait for the last, which leaves most of a processor idle. Taking
// several learners through each step in turn fills the gaps. More would outgrow the first cache.
constexpr size_t kTogether = 4;

// The values of sixteen integration units, or the weights into them.
using Band = std::array<Lanes, kBandBlocks>;

STEP Band load(const Lanes* from) { return {from[0], from[1], from[2], from[3]}; }

STEP void add(Lanes* to, const Band& band) {
  for (int k = 0; k < kBandBlocks; ++k) to[k] += band[k];
}

// The dot product, still spread over four lanes.
STEP Lanes dot(const Lanes* a, const Band& b) {
  return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]);
}

STEP Lanes splatUnit(const Lanes* layer, int unit) {
  return splat(reinterpret_cast<const float*>(layer)[unit]);
}

// r[j] = σ(a[j] + Σᵢ U[i,j]·x[i]). An input is 1 if it is in `code`, and otherwise 0.
STEP void represent(const Shape& shape, const Lanes* weights, std::span<const int> code,
                    Activity& activity) {
  const int width = shape.representationBlocks;
  std::array<Lanes, kMaxRepresentation / kLanes> net;
  for (int block = 0; block < width; ++block)
    net[block] = weights[shape.representationBias + block];
#pragma GCC unroll 1
  for (const int input : code) {
    for (int block = 0; block < width; ++block) net[block] += weights[input * width + block];
  }
  for (int block = 0; block < width; ++block) activity.representation[block] = sigmoid(net[block]);
}

// The net input of h[k]: b[k] + Q[q,k] + Σⱼ V[j,k]·r[j].
STEP void integrate(const Shape& shape, const Lanes* weights, int relation, Activity& activity) {
  const int width = shape.integrationBlocks;
  for (int block = 0; block < width; ++block) {
    Lanes net = weights[shape.integrationBias + block] +
                weights[shape.fromRelation + relation * width + block];
    const Lanes* row = weights + shape.fromRepresentation + block;
    for (int unit = 0; unit < shape.representation; ++unit, row += width) {
      net += *row * splatUnit(activity.representation.data(), unit);
    }
    activity.integration[block] = net;
  }
}

// h[k] = σ(its net input).
STEP void activateIntegration(const Shape& shape, Activity& activity) {
  for (int block = 0; block < shape.integrationBlocks; ++block) {
    activity.integration[block] = sigmoid(activity.integration[block]);
  }
  // Silent padding sends nothing and, as its slope is zero, learns nothing.
  for (int unit = shape.integration; unit < shape.integrationBlocks * kLanes; ++unit) {
    activity.integration[unit / kLanes][unit % kLanes] = 0;
  }
}

// Σₖ W[o,k]·h[k], as the half sums of each two objects. Four at once would not fit in registers.
using Received = std::array<Lanes, kMaxObjects / 2>;

STEP void predict(const Shape& shape, const Lanes* weights, const Activity& activity,
                  Received& received) {
  const int width = shape.integrationBlocks;
  for (int first = 0; first < width; first += kBandBlocks) {
    const Band units = load(&activity.integration[first]);
    const Lanes* row = weights + shape.toObjects + first;
    Lanes* pair = received.data();
    const Lanes* end = pair + 2 * shape.objectBlocks;
#pragma GCC unroll 1
    do {
      for (int half = 0; half < 2; ++half, row += 2 * width, ++pair) {
        const Lanes sums = halfSums(dot(row, units), dot(row + width, units));
        *pair = first == 0 ? sums : *pair + sums;
      }
    } while (pair != end);
  }
}

// The net input of a block of objects: c[o] + Σₖ W[o,k]·h[k].
STEP Lanes objectNet(Lanes bias, const Lanes* pairs) {
  return bias + wholeSums(pairs[0], pairs[1]);
}

// One learner's work on one pattern.
struct Trial {
  Lanes* weights;
  const int* order;
  const Pattern* pattern;
  Activity activity;
  Received received;
  std::array<Lanes, kMaxObjects / kLanes> objectDelta;
  std::array<Lanes, kMaxIntegration / kLanes> integrationDelta;
  // The error that reaches each representation unit, still spread over four lanes.
  std::array<Lanes, kMaxRepresentation> returned;
};

// A whole sigmoid is too long a chain for a processor to overlap with the next, so the objects'
// take three steps. The first two work in place, on each block's two places in `received`.
STEP void raiseObjects(const Shape& shape, Trial& trial) {
  const Lanes* bias = trial.weights + shape.objectBias;
  Lanes* block = trial.received.data();
  const Lanes* end = block + 2 * shape.objectBlocks;
#pragma GCC unroll 1
  do {
    block[0] = sigmoidPower(objectNet(*bias++, block));
  } while ((block += 2) != end);
}

STEP void squashObjects(const Shape& shape, Trial& trial) {
  Lanes* block = trial.received.data();
  const Lanes* end = block + 2 * shape.objectBlocks;
#pragma GCC unroll 1
  do {
    const Fraction output = sigmoidFraction(block[0]);
    block[0] = output.above;
    block[1] = output.below;
  } while ((block += 2) != end);
}

// δy[o] = rate·(t[o] − y[o]), as the sigmoid's slope cancels in cross-entropy; c[o] += δy[o].
// The mask is 0 for a withheld object, which is then taught neither as true nor as false.
STEP void compare(const Shape& shape, float rate, Trial& trial) {
  const Goal* goal = trial.pattern->goals.data();
  const Lanes* block = trial.received.data();
  Lanes* bias = trial.weights + shape.objectBias;
  Lanes* delta = trial.objectDelta.data();
  const Lanes* end = delta + shape.objectBlocks;
#pragma GCC unroll 1
  do {
    const Lanes step = (goal->target - block[0] / block[1]) * (goal->mask * rate);
    *delta = step;
    *bias++ += step;
    ++goal;
    block += 2;
  } while (++delta != end);
}

// δh[k] = h[k]·(1 − h[k]) · Σₒ W[o,k]·δy[o], and W[o,k] += δy[o]·h[k].
// Each weight is read once, to pass the error back and to take its own step.
STEP void correctObjects(const Shape& shape, Trial& trial) {
  const int width = shape.integrationBlocks;
  for (int first = 0; first < width; first += kBandBlocks) {
    const Band units = load(&trial.activity.integration[first]);
    Band back{};
    Lanes* row = trial.weights + shape.toObjects + first;
    const auto* next = reinterpret_cast<const float*>(trial.objectDelta.data());
    const float* end = next + shape.objects;
#pragma GCC unroll 1
    do {
      const Lanes delta = splat(*next);
      for (int k = 0; k < kBandBlocks; ++k) {
        const Lanes weight = row[k];
        back[k] += weight * delta;
        row[k] = weight + units[k] * delta;
      }
      row += width;
    } while (++next != end);
    for (int k = 0; k < kBandBlocks; ++k) {
      trial.integrationDelta[first + k] = back[k] * (units[k] * (1 - units[k]));
    }
  }
}

// b[k] and Q[q,k] += δh[k]; returned[j] = Σₖ V[j,k]·δh[k]; then V[j,k] += δh[k]·r[j].
STEP void correctIntegration(const Shape& shape, Trial& trial) {
  Lanes* weights = trial.weights;
  const int width = shape.integrationBlocks;
  for (int first = 0; first < width; first += kBandBlocks) {
    const Band delta = load(&trial.integrationDelta[first]);
    add(weights + shape.integrationBias + first, delta);
    add(weights + shape.fromRelation + trial.pattern->relation * width + first, delta);
    Lanes* row = weights + shape.fromRepresentation + first;
    for (int unit = 0; unit < shape.representation; ++unit, row += width) {
      const Band before = load(row);
      const Lanes sent = dot(before.data(), delta);
      trial.returned[unit] = first == 0 ? sent : trial.returned[unit] + sent;
      const Lanes sender = splatUnit(trial.activity.representation.data(), unit);
      for (int k = 0; k < kBandBlocks; ++k) row[k] = before[k] + delta[k] * sender;
    }
  }
}

// δr[j] = r[j]·(1 − r[j]) · returned[j]; a[j] += δr[j]; U[i,j] += δr[j]·x[i].
STEP void correctRepresentation(const Shape& shape, std::span<const int> code, Trial& trial) {
  const int width = shape.representationBlocks;
  Lanes* weights = trial.weights;
  std::array<Lanes, kMaxRepresentation / kLanes> delta;
  for (int block = 0; block < width; ++block) {
    const Lanes units = trial.activity.representation[block];
    delta[block] = sumEach(&trial.returned[block * kLanes]) * (units * (1 - units));
    weights[shape.representationBias + block] += delta[block];
  }
#pragma GCC unroll 1
  for (const int input : code) {
    for (int block = 0; block < width; ++block) weights[input * width + block] += delta[block];
  }
}

STEP void trainTogether(const Shape& shape, const Corpus& corpus, float rate,
                        std::span<Learner> learners) {
  std::array<Trial, kTogether> storage;
  const std::span trials(storage.data(), learners.size());
  const int padded = shape.representationBlocks * kLanes;
  for (size_t index = 0; index < trials.size(); ++index) {
    trials[index].weights = learners[index].weights.data();
    trials[index].order = learners[index].order.data();
    // The padding of the last block is read, but never written.
    for (int k = 1; k < kLanes; ++k) trials[index].returned[padded - k] = Lanes{};
  }
  const std::span patterns = corpus.patterns;
  for (size_t step = 0; step < patterns.size(); ++step) {
    for (Trial& trial : trials) {
      trial.pattern = &patterns[trial.order[step]];
      represent(shape, trial.weights, trial.pattern->code, trial.activity);
    }
    for (Trial& trial : trials) {
      integrate(shape, trial.weights, trial.pattern->relation, trial.activity);
    }
    for (Trial& trial : trials) activateIntegration(shape, trial.activity);
    for (Trial& trial : trials) predict(shape, trial.weights, trial.activity, trial.received);
    for (Trial& trial : trials) raiseObjects(shape, trial);
    for (Trial& trial : trials) squashObjects(shape, trial);
    for (Trial& trial : trials) compare(shape, rate, trial);
    for (Trial& trial : trials) {
      correctObjects(shape, trial);
      correctIntegration(shape, trial);
    }
    for (Trial& trial : trials) correctRepresentation(shape, trial.pattern->code, trial);
  }
}

// Both of these copy the shape, so that the compiler knows no store to a weight changes it.
[[gnu::noinline]] void trainAnySize(const Shape& shape, const Corpus& corpus, float rate,
                                    std::span<Learner> learners) {
  trainTogether(Shape(shape), corpus, rate, learners);
}

// The same code with constant hidden sizes, for which the compiler unrolls the short loops.
[[gnu::noinline]] void trainPaperSize(const Shape& shape, const Corpus& corpus, float rate,
                                      std::span<Learner> learners) {
  const Shape fixed(shape.inputs, 6, shape.relations, 16, shape.objects);
  trainTogether(fixed, corpus, rate, learners);
}

}  // namespace

Activity forward(const Shape& shape, const Weights& weights, std::span<const int> code,
                 int relation) {
  Activity activity;
  represent(shape, weights.data(), code, activity);
  integrate(shape, weights.data(), relation, activity);
  activateIntegration(shape, activity);
  Received received;
  predict(shape, weights.data(), activity, received);
  for (int block = 0; block < shape.objectBlocks; ++block) {
    activity.objectNet[block] = objectNet(weights[shape.objectBias + block], &received[2 * block]);
  }
  return activity;
}

double meanError(const Shape& shape, const Weights& weights, const Corpus& corpus) {
  double sum = 0;
  for (const Pattern& pattern : corpus.patterns) {
    const Activity activity = forward(shape, weights, pattern.code, pattern.relation);
    for (int block = 0; block < shape.objectBlocks; ++block) {
      // The probability given to the target. 1 − sigmoid(x) is sigmoid(−x), without the rounding.
      const auto [target, mask] = pattern.goals[block];
      const Lanes sign = 2 * target - 1;
      const Lanes right = sigmoid(sign * activity.objectNet[block]) * mask + (1 - mask);
      sum -= std::log(double{right[0]} * right[1] * right[2] * right[3]);
    }
  }
  return sum / static_cast<double>(corpus.patterns.size());
}

void trainEpoch(const Shape& shape, const Corpus& corpus, float rate, std::span<Learner> learners) {
  for (Learner& learner : learners) learner.random.shuffle(learner.order);
  const bool paperSize = shape.representation == 6 && shape.integration == 16;
  // Groups are as equal as can be, so that no learner is left alone.
  for (size_t groups = (learners.size() + kTogether - 1) / kTogether; groups > 0; --groups) {
    const auto group = learners.first(learners.size() / groups);
    (paperSize ? trainPaperSize : trainAnySize)(shape, corpus, rate, group);
    learners = learners.subspan(group.size());
  }
}

}  // namespace relata::network
