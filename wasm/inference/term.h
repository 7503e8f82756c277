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
