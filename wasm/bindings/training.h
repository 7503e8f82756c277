#pragma once

// Pairs cross the boundary as their first and second ids in turn.

#include "bindings/pack.h"

namespace relata::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(OnProgress);

struct FlatCurriculum {
  // One list for each relation. A rating belongs to the pair at the same place in `rated`.
  std::vector<Ids> positives;
  std::vector<Ids> negatives;
  std::vector<Ids> rated;
  std::vector<std::vector<float>> ratings;
  // The number of its family, the place of its named relation or −1, then its pairs.
  std::vector<Ids> groups;
  std::vector<Ids> choices;
  // A, B and C, then each response and its count.
  std::vector<Ids> analogies;
  // Two pairs for each likeness.
  Ids compared;
  std::vector<float> likenesses;
};

std::vector<WordPair> pairsOf(const Ids& ids);

float learn(Pack& pack, const Ids& positives, const Ids& negatives);

// These two give the pack the networks that a ranker is later trained around.
void trainGuesser(Pack& pack, const Ids& withheld, int seed, const OnProgress& onProgress);
void trainEncoderOf(Pack& pack, const std::vector<Ids>& groups, const Ids& withheld, int seed,
                    const OnProgress& onProgress);

// Trains the pack's ranker, with the guesser and the encoder of `other`, which may be the same
// pack.
void trainRankerLike(Pack& pack, const Pack& other, const FlatCurriculum& flat, unsigned without,
                     int seed, const OnProgress& onProgress);

}  // namespace relata::bindings
