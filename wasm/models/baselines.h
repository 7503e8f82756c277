#pragma once

// The standard baselines. For a named relation, the centroids of its examples stand in for A and B.

#include "models/model.h"

namespace relata {

// Ignores the relation.
class Nearest : public PointModel {
 public:
  Nearest() : PointModel({.name = "nearest", .mapsBy = PairEvidence::kNone}) {}

  std::vector<Part> parts(bool /*named*/, bool /*choosing*/) const override { return {}; }
  Vector point(const Pack&, const Question&, const Vector& cue) const override { return cue; }
};

// D = C + B − A (Mikolov, Yih and Zweig 2013).
class CosAdd : public PointModel {
 public:
  CosAdd() : PointModel({.name = "3cosadd", .mapsBy = PairEvidence::kOffsets}) {}

  std::vector<Part> parts(bool named, bool /*choosing*/) const override {
    return named ? std::vector{Part::kCentroids} : std::vector<Part>();
  }
  Vector point(const Pack& pack, const Question& question, const Vector& cue) const override {
    return cue + question.given.second(pack.relations) - question.given.first(pack.relations);
  }
  // The cosine of the two offsets.
  Vector scorePairs(const Pack& pack, const Question& question, std::span<const TermPair> pairs,
                    bool /*rivals*/) const override {
    const Given& given = question.given;
    const Vector offset = given.second(pack.relations) - given.first(pack.relations);
    return scoreEach(pairs,
                     [&](const Vector& c, const Vector& d) { return cosine(d - c, offset); });
  }
};

// cos(D, B) · cos(D, C) / cos(D, A) (Levy and Goldberg 2014), with gensim's shift and ε.
class CosMul : public Model {
 public:
  CosMul() : Model({.name = "3cosmul"}) {}

  std::vector<Part> parts(bool named, bool choosing) const override {
    return CosAdd().parts(named, choosing);
  }
  std::vector<Vector> probes(const Pack& pack, const Question& question) const override {
    const Given& given = question.given;
    return {given.first(pack.relations), given.second(pack.relations), question.cue.vector};
  }
  Vector scoreOptions(const Pack& pack, const Question& question,
                      std::span<const Term> options) const override {
    const Matrix vectors = vectorsOf(options);
    return scores(pack, question, question.cue.vector,
                  [&](const Vector& v) { return times(vectors, unit(v)); });
  }
  Vector scorePairs(const Pack& pack, const Question& question, std::span<const TermPair> pairs,
                    bool /*rivals*/) const override {
    return scoreEach(pairs, [&](const Vector& c, const Vector& d) {
      const auto withD = [&](const Vector& v) -> Vector {
        return Vector::Constant(1, cosine(d, v));
      };
      return scores(pack, question, c, withD)[0];
    });
  }

 protected:
  Ranking rank(const Pack& pack, const Question& question, const Filter& filter, int top,
               std::span<const WordId> /*rankOf*/) const override {
    question.work->scan(probes(pack, question));
    Vector all = scores(pack, question, question.cue.vector,
                        [&](const Vector& v) { return question.work->cosines(v); });
    return {pack.lexicon->best(all, top, filter), std::move(all)};
  }

 private:
  // `cosines(v)` gives the candidates' cosines with v.
  template <typename Cosines>
  static Vector scores(const Pack& pack, const Question& question, const Vector& cue,
                       Cosines cosines) {
    const auto shifted = [&](const Vector& v) -> Vector { return (cosines(v).array() + 1) / 2; };
    return shifted(question.given.second(pack.relations)).array() * shifted(cue).array() /
           (shifted(question.given.first(pack.relations)).array() + 1e-6F);
  }
};

}  // namespace relata
