#include "inference/pack.h"

#include <stdexcept>

namespace relata {
namespace {

std::string_view tagOf(Part part) {
  return part == Part::kRanker ? "RLRK" : part == Part::kChooser ? "RLCH" : "RLPF";
}

// Replaces `count` rows from `start` on.
void splice(Matrix& rows, Index start, Index count, const Matrix& added) {
  const Index after = rows.rows() - start - count;
  Matrix joined(start + added.rows() + after, added.cols());
  if (start > 0) joined.topRows(start) = rows.topRows(start);
  joined.middleRows(start, added.rows()) = added;
  if (after > 0) joined.bottomRows(after) = rows.bottomRows(after);
  rows = std::move(joined);
}

}  // namespace

Pack::Pack(int words, Layout layout)
    : lexicon(std::make_shared<Lexicon>(words, layout)),
      links(std::make_shared<Links>(words)),
      relations(layout.dimensions) {}

Pack Pack::unlearned() const {
  Pack pack = *this;
  pack.relations = RelationSet(lexicon->dimensions());
  pack.ranker.reset();
  return pack;
}

void Pack::read(Part part, ByteView bytes) {
  if (part < Part::kRanker) {
    relations.read(static_cast<RelationFile>(part), bytes);
    return;
  }
  ByteReader reader(bytes, tagOf(part));
  if (part == Part::kRanker) {
    const Groups without{static_cast<unsigned>(reader.count(1U << kGroups))};
    Ranker read{
        without, {lexicon->dimensions(), reader}, {kColumns, kContextColumns, reader}, {}, {}};
    reader.finish();
    ranker = std::move(read);
    return;
  }
  if (!ranker) throw std::logic_error("The ranker is not loaded.");
  if (part == Part::kChooser) {
    Scorer chooser(kColumns, kContextColumns, reader);
    reader.finish();
    ranker->chooser = std::move(chooser);
  } else {
    const int count = reader.count(relations.directedCount());
    Descriptions profiles{reader.matrix(count, kPairColumns),
                          reader.matrix(count, LinkGuesser::kHidden)};
    reader.finish();
    // Strengths of links, whose roots are taken.
    ByteReader::require((profiles.columns.leftCols(kGuessedKinds).array() >= 0).all());
    ranker->profiles = std::move(profiles);
  }
}

Bytes Pack::write(Part part) const {
  if (part < Part::kRanker)
    return relations.write(static_cast<RelationFile>(part), lexicon->exact());
  const auto& [without, guesser, generator, chooser, profiles] = trained();
  ByteWriter writer(tagOf(part));
  if (part == Part::kRanker) {
    writer.count(without.bits);
    guesser.write(writer);
    generator.write(writer);
  } else if (part == Part::kChooser) {
    if (!chooser) throw std::logic_error("The chooser is not loaded.");
    chooser->write(writer);
  } else {
    writer.count(profiles.columns.rows());
    writer.matrix(profiles.columns, false);
    writer.matrix(profiles.hidden, false);
  }
  return writer.finish();
}

float Pack::learn(const Lesson& lesson) {
  auto [relation, spreadError] = learnRelation(*lexicon, lesson);
  if (ranker) addProfiles(lesson.positives);
  relations.add(std::move(relation));
  return spreadError;
}

void Pack::addProfiles(std::vector<WordPair> examples) {
  if (!ranker) return;
  auto& [columns, hidden] = ranker->profiles;
  for (int direction = 0; direction < 2; ++direction) {
    const Descriptions profile = knowledge().profile(examples);
    splice(columns, columns.rows(), 0, profile.columns);
    splice(hidden, hidden.rows(), 0, profile.hidden);
    for (WordPair& pair : examples) pair = pair.reversed();
  }
}

void Pack::forget(int relation) {
  relations.remove(relation);
  if (!ranker) return;
  for (Matrix* rows : {&ranker->profiles.columns, &ranker->profiles.hidden}) {
    if (rows->rows() > Index{2} * relation)
      splice(*rows, Index{2} * relation, 2, Matrix(0, rows->cols()));
  }
}

const Ranker& Pack::trained() const {
  if (!ranker) throw std::logic_error("The ranker is not loaded.");
  return *ranker;
}

Knowledge Pack::knowledge(Groups without) const {
  return {*lexicon, *links, trained().guesser, {trained().without.bits | without.bits}};
}

Comparison Pack::compare(const Given& given, Groups without) const {
  return {knowledge(without), relations, trained().profiles, given};
}

}  // namespace relata
