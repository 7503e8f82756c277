#pragma once

#include <span>

#include "common/algebra.h"
#include "lexicon/lexicon.h"
#include "relations/relation_set.h"

namespace relata {

// A word, or a phrase composed of words.
struct Term {
  // For a phrase, its last word.
  WordId word = kNoWord;
  // At length 1.
  Vector vector;
};

inline Term termOf(const Lexicon& lexicon, WordId word) { return {word, lexicon.vector(word)}; }

inline Term termOf(const Lexicon& lexicon, std::span<const WordId> words) {
  if (words.empty()) return {};
  if (words.size() == 1) return termOf(lexicon, words[0]);
  return {words.back(), unit(lexicon.vectors(words).colwise().sum())};
}

struct TermPair {
  Term first;
  Term second;
};

// One row for each term, of which there is at least one.
inline Matrix vectorsOf(std::span<const Term> terms) {
  Matrix vectors(terms.size(), terms[0].vector.size());
  for (Index i = 0; i < vectors.rows(); ++i) vectors.row(i) = terms[i].vector;
  return vectors;
}

// score(first, second) of each pair's vectors.
Vector scoreEach(std::span<const TermPair> pairs, auto score) {
  Vector scores(pairs.size());
  for (Index i = 0; i < scores.size(); ++i)
    scores[i] = score(pairs[i].first.vector, pairs[i].second.vector);
  return scores;
}

constexpr Directed kNoRelation = -1;

// What a question says about the relation: its name, or else an analog A:B.
struct Given {
  Directed relation = kNoRelation;
  Term a;
  Term b;

  bool named() const { return relation != kNoRelation; }
  Given reversed() const { return {named() ? relation ^ 1 : kNoRelation, b, a}; }

  // A named relation's examples stand in for A and B.
  const Vector& first(const RelationSet& relations) const {
    return named() ? relations.roleCentroid(relation ^ 1) : a.vector;
  }
  const Vector& second(const RelationSet& relations) const {
    return named() ? relations.roleCentroid(relation) : b.vector;
  }
};

}  // namespace relata
