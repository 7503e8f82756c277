#pragma once

#include <vector>

#include "pack/bytes.h"
#include "relations/relation.h"

namespace relata {

// A relation in one direction: 2r is relation r, and 2r + 1 its converse.
using Directed = int;

// The three files that hold a set of relations. A question fetches only those that it needs.
enum class RelationFile : uint8_t { kWeights, kSpreads, kCentroids };

class RelationSet {
 public:
  explicit RelationSet(int dimensions) : dimensions_(dimensions) {}

  // Counting converses.
  int directedCount() const { return 2 * static_cast<int>(relations_.size()); }
  void add(Relation relation) { relations_.push_back(std::move(relation)); }
  void remove(int index);
  // A set of one of them.
  RelationSet only(int index) const {
    RelationSet one(static_cast<int>(dimensions_));
    one.add(relations_.at(index));
    return one;
  }

  // Equation 2 for every relation and converse. a and b are unit vectors.
  Vector probabilities(const Vector& a, const Vector& b) const;
  // The same for a paired with each row of `others`, as rows.
  Matrix probabilities(const Vector& a, const Matrix& others) const;
  // Equation 2 for one.
  float probability(Directed relation, const Vector& a, const Vector& b) const;
  // The posterior mean of each logit.
  Vector logits(const Vector& a, const Vector& b) const;
  // The same over each relation's typical damping: equation 2's logits without the spreads.
  Vector dampedLogits(const Vector& a, const Vector& b) const;

  // The weights on the raw features of the word in the second role.
  Eigen::Ref<const Vector> roleWeights(Directed relation) const;
  // The centroid of the examples' words in the second role.
  const Vector& roleCentroid(Directed relation) const;

  Bytes write(RelationFile file, bool exact) const;
  // The weights come first.
  void read(RelationFile file, ByteView bytes);

 private:
  const Relation& at(Directed relation) const { return relations_.at(relation / 2); }

  // measure(relation, features) in both directions.
  template <typename Measure>
  Vector measureAll(const Vector& a, const Vector& b, Measure measure) const;

  Index dimensions_;
  std::vector<Relation> relations_;
};

// The paper's relation vector: each probability raised to `power`.
Vector relationVector(const Vector& probabilities, float power);

}  // namespace relata
