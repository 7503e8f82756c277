#include "relations/relation_set.h"

#include <stdexcept>

#include "relations/pair_features.h"

namespace relata {
namespace {

FileType typeOf(RelationFile file) {
  constexpr Part kParts[] = {Part::kWeights, Part::kSpreads, Part::kCentroids};
  return fileOf(kParts[static_cast<int>(file)]).type;
}

}  // namespace

void RelationSet::remove(int index) {
  if (index < 0 || index >= std::ssize(relations_)) throw std::out_of_range("No such relation.");
  relations_.erase(relations_.begin() + index);
}

template <typename Measure>
Vector RelationSet::measureAll(const Vector& a, const Vector& b, Measure measure) const {
  const Vector forward = pairFeatures(a, b);
  const Vector backward = swapRoles(forward);
  Vector values(directedCount());
  for (Directed i = 0; i < directedCount(); ++i) {
    values[i] = measure(at(i), i % 2 == 0 ? forward : backward);
  }
  return values;
}

Vector RelationSet::probabilities(const Vector& a, const Vector& b) const {
  return measureAll(a, b, [](const Relation& r, const Vector& x) { return r.probability(x); });
}

float RelationSet::probability(Directed relation, const Vector& a, const Vector& b) const {
  return at(relation).probability(relation % 2 == 0 ? pairFeatures(a, b) : pairFeatures(b, a));
}

Vector RelationSet::logits(const Vector& a, const Vector& b) const {
  return measureAll(a, b, [](const Relation& r, const Vector& x) { return r.logit(x); });
}

Vector RelationSet::dampedLogits(const Vector& a, const Vector& b) const {
  Vector values = logits(a, b);
  for (Directed i = 0; i < directedCount(); ++i) values[i] /= at(i).typicalDamping;
  return values;
}

Eigen::Ref<const Vector> RelationSet::roleWeights(Directed relation) const {
  return at(relation).weights.segment(relation % 2 == 0 ? dimensions_ : 0, dimensions_);
}

const Vector& RelationSet::roleCentroid(Directed relation) const {
  if (at(relation).meanFirst.size() == 0) throw std::logic_error("The centroids are not loaded.");
  return relation % 2 == 0 ? at(relation).meanSecond : at(relation).meanFirst;
}

// Raw and ranked features differ in scale, so each quarter of a vector is a row with its own step.
Bytes RelationSet::write(RelationFile file, bool exact) const {
  ByteWriter writer(typeOf(file));
  const auto quarters = [&](const auto& values) {
    writer.matrix(Eigen::Map<const Matrix>(values.data(), values.size() / dimensions_, dimensions_),
                  exact);
  };
  writer.count(relations_.size());
  for (const Relation& relation : relations_) {
    switch (file) {
      case RelationFile::kWeights:
        quarters(relation.weights);
        writer.number(relation.bias);
        writer.number(relation.typicalDamping);
        break;
      case RelationFile::kSpreads:
        quarters(relation.spread.centre);
        quarters(relation.spread.selected);
        quarters(relation.spread.axes);
        writer.number(relation.spread.factor);
        break;
      case RelationFile::kCentroids:
        quarters(relation.meanFirst);
        quarters(relation.meanSecond);
        break;
    }
  }
  return writer.finish();
}

void RelationSet::read(RelationFile file, ByteView bytes) {
  ByteReader reader(bytes, typeOf(file));
  const auto quarters = [&](Index count) -> Vector {
    return asVector(toList(reader.matrix(count, dimensions_)));
  };
  const size_t count = reader.count(bytes.size() / dimensions_);
  // A copy, so that a damaged file changes nothing.
  std::vector<Relation> all =
      file == RelationFile::kWeights ? std::vector<Relation>(count) : relations_;
  ByteReader::require(count <= all.size());
  for (Relation& relation : std::span(all).first(count)) {
    switch (file) {
      case RelationFile::kWeights:
        relation.weights = quarters(4);
        relation.bias = reader.number();
        relation.typicalDamping = reader.number();
        ByteReader::require(relation.typicalDamping >= 1);
        break;
      case RelationFile::kSpreads:
        relation.spread.centre = quarters(4);
        relation.spread.selected = quarters(4);
        relation.spread.axes = Eigen::Map<const Matrix>(quarters(Index{4} * Spread::kAxes).data(),
                                                        Spread::kAxes, 4 * dimensions_);
        relation.spread.factor = reader.number();
        ByteReader::require(relation.spread.factor >= 0);
        break;
      case RelationFile::kCentroids:
        relation.meanFirst = quarters(1);
        relation.meanSecond = quarters(1);
        break;
    }
  }
  reader.finish();
  relations_ = std::move(all);
}

// Dividing by the largest changes neither cosines nor equation 7, and avoids underflow.
Vector relationVector(const Vector& probabilities, float power) {
  const float largest = std::max(probabilities.maxCoeff(), 1e-30F);
  return probabilities.unaryExpr([=](float p) { return std::pow(p / largest, power); });
}

}  // namespace relata
