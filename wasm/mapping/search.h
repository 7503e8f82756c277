#pragma once

// The search for a mapping: a quadratic assignment problem, with no words in it.

#include <functional>

#include "common/matrix.h"

namespace relata {

// For each row, its own column.
using Assignment = std::vector<int>;

// Match r·columns + c gives row r column c. There are no more rows than columns.
struct Matching {
  Index rows = 0;
  Index columns = 0;
  // What each match adds to an assignment's score.
  Vector alone;
  // What two matches add together. Symmetric, and zero where they share a row or a column.
  Matrix together;
  // What stated facts add to a whole assignment, if there are any. `anneal` and `sample` cannot
  // take it into account; structure_search.h does.
  std::function<float(const Assignment&)> stated;

  float score(const Assignment& assignment) const;
  // Whether there are few enough assignments to try them all.
  bool enumerable() const;
};

// The highest-scoring assignment: of all if they are enumerable, and else of those that
// `anneal` finds. The same matching always gives the same assignment.
Assignment bestAssignment(const Matching& matching);
Assignment anneal(const Matching& matching);

using Visit = std::function<void(const Assignment& assignment, float weight)>;

// Visits assignments with weights in proportion to exp(score): all that have any weight if they
// are enumerable, and else those that `sample` draws.
void visitLikely(const Matching& matching, const Assignment& best, const Visit& visit);
void sample(const Matching& matching, const Assignment& start, const Visit& visit);

}  // namespace relata
