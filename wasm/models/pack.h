#pragma once

// Everything that the models know. Its files may be read as questions come to need them.

#include <map>
#include <memory>
#include <optional>
#include <stdexcept>

#include "models/relata/comparison.h"
#include "models/relata/naming.h"
#include "models/relata/pair_index.h"
#include "models/relata/scorer.h"
#include "models/relata/training_pairs.h"

namespace relata {

// The learned parts of `relata`.
struct Ranker {
  // The feature groups that it was fitted without.
  Groups without;
  LinkGuesser guesser;
  // Scores a shortlist of words.
  Scorer generator;
  // Scores given options, whose cues may differ.
  std::optional<Scorer> chooser;
  // One row for each directed relation.
  Descriptions profiles;
  // Read with the chooser.
  Vector naming;
  // Null until it is loaded, and in a pack that was made without one.
  std::shared_ptr<const Encoder> encoder;
  std::shared_ptr<const PairIndex> pairIndex = nullptr;
  std::optional<TrainingPairs> trainingPairs = std::nullopt;
  // Judges how alike two pairs' relations are. Read with the chooser.
  std::optional<Scorer> rater = std::nullopt;
};

// What an optional part holds. Throws if its file has not been read.
auto& loaded(auto& part) {
  if (!part) throw std::logic_error("A part of the pack is not loaded.");
  return *part;
}

class Pack {
 public:
  Pack(int words, Layout layout) : Pack(words, words, layout) {}
  Pack(int words, int scanned, Layout layout);

  // The same words and links, with nothing learned.
  Pack unlearned() const;

  void read(Part part, ByteView bytes);
  // Whether it has been read or learned, and so can be written.
  bool holds(Part part) const;
  Bytes write(Part part) const;

  // One relation's own file, with which `compare` needs no weights, centroids or profiles.
  void readRelation(int relation, ByteView bytes);
  Bytes writeRelation(int relation) const;

  // Rounds the guesser's and the encoder's weights to fewer values, which compress to about half.
  // The ranker should be fitted afterwards.
  void roundNetworks();

  // Adds a relation after the others. With a ranker, this needs the profiles and the examples'
  // links. Returns Learned::spreadError.
  float learn(const Lesson& lesson);
  void forget(int relation);
  // Appends the profiles of a relation with these examples.
  void addProfiles(std::vector<WordPair> examples);

  // These throw if the pack has no ranker.
  const Ranker& trained() const { return loaded(ranker); }
  Ranker& trained() { return loaded(ranker); }
  Knowledge knowledge(Groups without = {}) const;
  Comparison compare(const Given& given, Groups without = {}) const;

  std::shared_ptr<Lexicon> lexicon;
  std::shared_ptr<Links> links;
  RelationSet relations;
  std::optional<Ranker> ranker;

 private:
  struct Single {
    RelationSet relation;
    Descriptions profiles;
  };
  std::map<int, Single> singles_;
  FeaturedPairs lastLesson_;
};

}  // namespace relata
