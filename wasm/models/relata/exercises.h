#pragma once

// Turns examples of relations into the exercises that `relata`'s networks are trained on.

#include <vector>

#include "models/pack.h"
#include "models/relata/encoder_training.h"

namespace relata {

struct RatedPair {
  WordPair pair;
  // Per cent chosen as most illustrative, less per cent chosen as least.
  float rating;
};

struct AnsweredAnalogy {
  WordPair source;
  WordId cue;
  // Words with how often they were given. kNoWord stands for those outside the vocabulary.
  std::vector<Scored> responses;
};

struct RatedAnalogy {
  WordPair source;
  WordPair target;
  // How alike people found the two relations, from 0 to 1.
  float likeness;
};

struct Curriculum {
  // Those of the pack's relations, in its order.
  std::vector<Lesson> lessons;
  // One list for each lesson; it may be empty.
  std::vector<std::vector<RatedPair>> rated;
  // Further sets of pairs that share a relation.
  std::vector<PairGroup> groups;
  // Choices between pairs: the stem, the key, then the foils.
  std::vector<std::vector<WordPair>> choices;
  std::vector<AnsweredAnalogy> analogies;
  std::vector<RatedAnalogy> similarities;
};

// Candidates and the share of the answer that each deserves. The last is "none of these".
struct Exercise {
  Vector context;
  // In 32nds, to keep tens of thousands of exercises in memory.
  Eigen::Matrix<int8_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> rows;
  // For a candidate that stands for others that were not kept, the log of their number.
  Vector offsets;
  Vector target;
  // Whether it comes from the groups. Those are many, but less like what people answer.
  bool fromGroup = false;

  static constexpr float kStep = 1.F / 32;
};

struct Exercises {
  std::vector<Exercise> generating;
  std::vector<Exercise> choosing;
  std::vector<Exercise> comparing;
  std::vector<NamingExample> naming;
};

// `pack` has the guesser, and any encoder. An exercise's BART and profiles have never seen its
// answer: the pairs are dealt into folds, and each fold is described by relations learned from the
// others.
Exercises makeExercises(const Pack& pack, const Curriculum& curriculum, Random& random,
                        const Progress& progress);

}  // namespace relata
