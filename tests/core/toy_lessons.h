#pragma once

#include "relations/relation.h"
#include "toy.h"

namespace relata {

inline WordPair toyPair(int relation, int number) {
  const WordId first = 2 * (number * kToyRelations + relation);
  return {first, first + 1};
}

// The relation's first 20 pairs against those of the others.
inline Lesson toyLesson(int relation) {
  Lesson lesson;
  for (int other = 0; other < kToyRelations; ++other) {
    for (int number = 0; number < 20; ++number) {
      (other == relation ? lesson.positives : lesson.negatives).push_back(toyPair(other, number));
    }
  }
  return lesson;
}

}  // namespace relata
