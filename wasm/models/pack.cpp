#include "models/pack.h"

#include <stdexcept>

namespace relata {
namespace {

// Replaces `count` rows from `start` on.
void splice(Matrix& rows, Index start, Index count, const Matrix& added) {
  const Index after = rows.rows() - start - count;
  Matrix joined(start + added.rows() + after, added.cols());
  if (start > 0) joined.topRows(start) = rows.topRows(start);
  joined.middleRows(start, added.rows()) = added;
  if (after > 0) joined.bottomRows(after) = rows.bottomRows(after);
  rows = std::move(joined);
}

// Version 1 lacks the encoder's inputs, and so gives them no weight.
Scorer readScorer(ByteReader& reader) {
  if (reader.version() > 1) return {kColumns, kContextColumns, reader};
  Scorer scorer(kHasEncoder, kContextCode, reader);
  scorer.widen(kColumns, kContextColumns);
  return scorer;
}

constexpr Matrix Descriptions::* kDescribed[] = {&Descriptions::columns, &Descriptions::hidden,
                                                 &Descriptions::codes};

Descriptions readProfiles(ByteReader& reader, int count, bool withCodes) {
  Descriptions profiles{reader.matrix(count, kPairColumns),
                        reader.matrix(count, LinkGuesser::kHidden),
                        withCodes ? reader.matrix(count, Encoder::kCode)
                                  : Matrix(Matrix::Zero(count, Encoder::kCode))};
  // Strengths of links, whose roots are taken.
  ByteReader::require((profiles.columns.leftCols(kGuessedKinds).array() >= 0).all());
  return profiles;
}

constexpr RelationFile kOfSingle[] = {RelationFile::kWeights, RelationFile::kCentroids};

}  // namespace

Pack::Pack(int words, int scanned, Layout layout)
    : lexicon(std::make_shared<Lexicon>(words, scanned, layout)),
      links(std::make_shared<Links>(words)),
      relations(layout.dimensions) {}

Pack Pack::unlearned() const {
  Pack pack = *this;
  pack.relations = RelationSet(lexicon->dimensions());
  pack.ranker.reset();
  pack.singles_.clear();
  return pack;
}

void Pack::read(Part part, ByteView bytes) {
  ByteReader reader(bytes, fileOf(part).type);
  // Nothing changes until the whole file is read.
  const auto keep = [&](auto& place, auto value) {
    reader.finish();
    place = std::move(value);
  };
  switch (part) {
    case Part::kWeights:
      return relations.read(RelationFile::kWeights, bytes);
    case Part::kSpreads:
      return relations.read(RelationFile::kSpreads, bytes);
    case Part::kCentroids:
      return relations.read(RelationFile::kCentroids, bytes);
    case Part::kRanker: {
      const Groups without{static_cast<unsigned>(reader.count(1U << kGroups))};
      return keep(
          ranker,
          Ranker{without, {lexicon->dimensions(), reader}, readScorer(reader), {}, {}, {}, {}});
    }
    case Part::kChooser: {
      Scorer chooser = readScorer(reader);
      Scorer rater = reader.version() > 1 ? readScorer(reader) : chooser;
      keep(trained().naming,
           reader.version() > 1 ? reader.vector(kNamingColumns) : usualNamingWeights());
      trained().rater = std::move(rater);
      return keep(trained().chooser, std::move(chooser));
    }
    case Part::kProfiles:
      return keep(trained().profiles, readProfiles(reader, reader.count(relations.directedCount()),
                                                   reader.version() > 1));
    case Part::kEncoder:
      return keep(trained().encoder,
                  std::make_shared<const Encoder>(lexicon->dimensions(), reader));
    case Part::kAnalogues:
      return keep(trained().pairIndex,
                  std::make_shared<const PairIndex>(lexicon->scanned(), reader));
    case Part::kTrainingPairs:
      return keep(trained().trainingPairs, TrainingPairs(reader));
  }
}

bool Pack::holds(Part part) const {
  switch (part) {
    case Part::kWeights:
    case Part::kSpreads:
    case Part::kCentroids:
      return true;
    case Part::kRanker:
    case Part::kProfiles:
      return ranker.has_value();
    case Part::kChooser:
      return ranker && ranker->chooser;
    case Part::kEncoder:
      return ranker && ranker->encoder;
    case Part::kAnalogues:
      return ranker && ranker->pairIndex;
    case Part::kTrainingPairs:
      return ranker && ranker->trainingPairs;
  }
  return false;
}

Bytes Pack::write(Part part) const {
  ByteWriter writer(fileOf(part).type);
  switch (part) {
    case Part::kWeights:
      return relations.write(RelationFile::kWeights, lexicon->exact());
    case Part::kSpreads:
      return relations.write(RelationFile::kSpreads, lexicon->exact());
    case Part::kCentroids:
      return relations.write(RelationFile::kCentroids, lexicon->exact());
    case Part::kRanker:
      writer.count(trained().without.bits);
      trained().guesser.network.write(writer);
      trained().generator.write(writer);
      break;
    case Part::kChooser:
      loaded(trained().chooser).write(writer);
      loaded(trained().rater).write(writer);
      writer.vector(trained().naming, true);
      break;
    case Part::kProfiles:
      writer.count(trained().profiles.columns.rows());
      for (const auto rows : kDescribed) writer.matrix(trained().profiles.*rows, false);
      break;
    case Part::kEncoder:
      loaded(trained().encoder).network.write(writer);
      loaded(trained().encoder).proposer.write(writer);
      break;
    case Part::kAnalogues:
      loaded(trained().pairIndex).write(writer);
      break;
    case Part::kTrainingPairs:
      loaded(trained().trainingPairs).write(writer);
      break;
  }
  return writer.finish();
}

void Pack::readRelation(int relation, ByteView bytes) {
  ByteReader reader(bytes, kRelationFile);
  Single single{RelationSet(lexicon->dimensions()), readProfiles(reader, 2, true)};
  for (const RelationFile file : kOfSingle) {
    single.relation.read(file, reader.raw(reader.count(bytes.size())));
    ByteReader::require(single.relation.directedCount() == 2);
  }
  reader.finish();
  singles_.insert_or_assign(relation, std::move(single));
}

Bytes Pack::writeRelation(int relation) const {
  const RelationSet one = relations.only(relation);
  if (trained().profiles.columns.rows() != relations.directedCount())
    throw std::logic_error("The profiles are not loaded.");
  ByteWriter writer(kRelationFile);
  for (const auto rows : kDescribed)
    writer.matrix((trained().profiles.*rows).middleRows(Index{2} * relation, 2), false);
  for (const RelationFile file : kOfSingle) {
    const Bytes bytes = one.write(file, lexicon->exact());
    writer.count(bytes.size());
    writer.raw(bytes);
  }
  return writer.finish();
}

void Pack::roundNetworks() {
  // Held-out analogies are answered as well with these as with 127.
  constexpr int kGuesserLevels = 10;
  constexpr int kEncoderLevels = 7;
  Encoder encoder = loaded(trained().encoder);
  roundWeights(trained().guesser.network.parameters, kGuesserLevels);
  roundWeights(encoder.network.parameters, kEncoderLevels);
  roundWeights(encoder.proposer.parameters, kEncoderLevels);
  trained().encoder = std::make_shared<const Encoder>(std::move(encoder));
  // Networks multiply by what they read.
  Pack saved = *this;
  saved.read(Part::kRanker, write(Part::kRanker));
  trained().guesser = saved.trained().guesser;
  read(Part::kEncoder, write(Part::kEncoder));
}

float Pack::learn(const Lesson& lesson) {
  auto [relation, spreadError] = learnRelation(*lexicon, lesson, &lastLesson_);
  if (ranker) addProfiles(lesson.positives);
  relations.add(std::move(relation));
  return spreadError;
}

void Pack::addProfiles(std::vector<WordPair> examples) {
  if (!ranker) return;
  Descriptions& all = ranker->profiles;
  for (int direction = 0; direction < 2; ++direction) {
    const Descriptions profile = knowledge().profile(examples);
    for (const auto rows : kDescribed) splice(all.*rows, (all.*rows).rows(), 0, profile.*rows);
    for (WordPair& pair : examples) pair = pair.reversed();
  }
}

void Pack::forget(int relation) {
  relations.remove(relation);
  singles_.clear();
  if (!ranker) return;
  for (const auto member : kDescribed) {
    Matrix& rows = ranker->profiles.*member;
    if (rows.rows() > Index{2} * relation)
      splice(rows, Index{2} * relation, 2, Matrix(0, rows.cols()));
  }
}

Knowledge Pack::knowledge(Groups without) const {
  const Groups unused{trained().without.bits | without.bits};
  const Encoder* encoder = unused.has(Group::kEncoder) ? nullptr : trained().encoder.get();
  return {*lexicon, *links, trained().guesser, encoder, unused};
}

Comparison Pack::compare(const Given& given, Groups without) const {
  if (const auto own = singles_.find(given.relation / 2); given.named() && own != singles_.end()) {
    return {knowledge(without),
            own->second.relation,
            own->second.profiles,
            {given.relation % 2, {}, {}}};
  }
  // A provisional answer does not wait for BART's weights.
  if (relations.directedCount() == 0) without = without.with(Group::kBart);
  return {knowledge(without), relations, trained().profiles, given};
}

}  // namespace relata
