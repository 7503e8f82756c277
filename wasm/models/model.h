#pragma once

// What every model does. To add one, derive from Model or PointModel and list it in registry.cpp.

#include "models/shared_work.h"

namespace relata {

struct Question {
  BartSettings settings;
  Given given;
  // C. A choice between pairs has none.
  Term cue;
  // The sources of links that a model may not look up.
  Groups without = {};
  // Set while the vocabulary is being ranked.
  SharedWork* work = nullptr;
};

struct Completion {
  std::vector<Scored> answers;
  // One-based, for each word that was asked about; 0 for one that the filter leaves out.
  std::vector<int> ranks;
  std::vector<float> rankedScores;
};

// The best words in order, and for ranking the rest their scores, if that was asked for.
// `SharedWork::scoreOf` reads them.
struct Ranking {
  std::vector<Scored> head;
  Vector scores;
};

// How a model describes a pair of concepts when it maps two systems.
RELATA_NAMED_ENUM(enum class, PairEvidence, kCannotMap, kNone, kOffsets, kRelations, kLinks)

class Model {
 public:
  struct Traits {
    std::string_view name;
    // It reads its words' links, and can explain its answers by them.
    bool usesLinks = false;
    // Its scores are probabilities.
    bool probabilistic = false;
    PairEvidence mapsBy = PairEvidence::kCannotMap;
  };

  explicit Model(Traits given) : traits(given) {}
  virtual ~Model() = default;

  // The parts that it needs for a `named` relation or an analog, when `choosing` among given
  // options or else searching the vocabulary.
  virtual std::vector<Part> parts(bool named, bool choosing) const = 0;

  Completion complete(const Pack& pack, const Question& question, const Filter& filter, int top,
                      std::span<const WordId> rankOf) const;
  // As `complete`, but after its first `top` answers or more, the list goes on through only the
  // words of `among` and `rankOf`, as far as the last of `rankOf`. Ranks are places in that list.
  // The question brings its shared work.
  Completion completeAmong(const Pack& pack, const Question& question, const Filter& filter,
                           int top, std::span<const WordId> rankOf,
                           std::span<const WordId> among) const;
  // The vectors whose cosines with every word it will take from the shared work.
  virtual std::vector<Vector> probes(const Pack&, const Question&) const { return {}; }
  // A score for each option as the answer.
  virtual Vector scoreOptions(const Pack& pack, const Question& question,
                              std::span<const Term> options) const = 0;
  // How well each pair has the given relation: as `rivals` of which one is meant, or each alone.
  virtual Vector scorePairs(const Pack& pack, const Question& question,
                            std::span<const TermPair> pairs, bool rivals) const = 0;
  // How like A:B's relation each pair's is, judged from A:B. By default, as scorePairs has it.
  virtual Vector likeness(const Pack& pack, const Question& question,
                          std::span<const TermPair> pairs) const;
  // The relational similarity of the question's A:B and another pair.
  virtual float similarity(const Pack& pack, const Question& question, const TermPair& other) const;
  // How it represents the relation of A:B. By default, as the offset B − A.
  virtual Vector relationVector(const Pack& pack, const Question& question) const;

  const Traits traits;

 protected:
  // At least the best `top` words, and whatever it takes to rank those of `rankOf`.
  virtual Ranking rank(const Pack& pack, const Question& question, const Filter& filter, int top,
                       std::span<const WordId> rankOf) const = 0;
};

// A model that ranks words by their cosine with one point.
class PointModel : public Model {
 public:
  using Model::Model;

  virtual Vector point(const Pack& pack, const Question& question, const Vector& cue) const = 0;

  std::vector<Vector> probes(const Pack& pack, const Question& question) const override {
    return {point(pack, question, question.cue.vector)};
  }
  Vector scoreOptions(const Pack& pack, const Question& question,
                      std::span<const Term> options) const override;
  // By default, the second word's cosine with the point that the first gives.
  Vector scorePairs(const Pack& pack, const Question& question, std::span<const TermPair> pairs,
                    bool rivals) const override;

 protected:
  Ranking rank(const Pack& pack, const Question& question, const Filter& filter, int top,
               std::span<const WordId> rankOf) const override;
};

}  // namespace relata
