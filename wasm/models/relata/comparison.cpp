#include "models/relata/comparison.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "models/relata/spelling.h"

namespace relata {
namespace {

float strongest(std::span<const Link> links) {
  float best = 0;
  for (const Link& link : links) best = std::max(best, link.strength());
  return best;
}

// How far two pairs are joined by the same kind of link.
float agreement(std::span<const Link> some, std::span<const Link> others) {
  float best = 0;
  for (const Link& one : some) {
    for (const Link& other : others) {
      if (one.kind != other.kind || !one.about().typed()) continue;
      best = std::max(best, one.strength() * other.strength());
    }
  }
  return best;
}

// Shares of the kinds that say what a relation is.
Vector typedShares(Vector kinds) {
  for (int kind = 0; kind < kKinds; ++kind) {
    if (!kLinkKinds[kind].typed()) kinds[kind] = 0;
  }
  return kinds / (kinds.sum() + 0.05F);
}

}  // namespace

std::vector<Index> columnsOf(Group group) {
  std::vector<Index> columns;
  const auto add = [&](Index first, Index end) {
    while (first < end) columns.push_back(first++);
  };
  if (group == Group::kVectors) add(kCosine, kCosine + 1), add(kCosineWithA, kAlongRelation);
  if (group == Group::kBart) add(kAlongRelation, kFrequencyAgainstB);
  if (group == Group::kForm)
    add(kFrequency, kPairColumns), add(kFrequencyAgainstB, kGuessAgreement);
  if (group == Group::kTypes) {
    add(kGuessedKinds, kResembledKinds), add(kGuessAgreement, kListedAgreement);
    add(kListedAsGuessed, kResembledAgreement);
  }
  return columns;
}

Comparison::Comparison(const Knowledge& knowledge, const RelationSet& relations,
                       const Descriptions& profiles, const Given& given)
    : knowledge_(knowledge),
      wordA_(given.named() ? kNoWord : given.a.word),
      wordB_(given.named() ? kNoWord : given.b.word),
      a_(given.first(relations)),
      b_(given.second(relations)),
      context_(kContextColumns),
      cueDirection_(Vector::Zero(a_.size())),
      direction_(cueDirection_) {
  Vector shares = Vector::Zero(relations.directedCount());
  if (given.named()) {
    if (given.relation >= profiles.columns.rows())
      throw std::logic_error("The profiles are not loaded.");
    source_ = {profiles.columns.row(given.relation), profiles.hidden.row(given.relation)};
    shares[given.relation] = 1;
  } else {
    source_ = knowledge.describe(given.a, given.b);
    shares = softmax(2 * relations.dampedLogits(a_, b_));
    fromA_ = knowledge.linksOf(wordA_);
    fromB_ = knowledge.linksOf(wordB_);
  }
  for (Directed relation = 0; relation < shares.size(); ++relation) {
    if (shares[relation] < 1e-3F || knowledge.without.has(Group::kBart)) continue;
    direction_ += shares[relation] * relations.roleWeights(relation).normalized();
    cueDirection_ += shares[relation] * relations.roleWeights(relation ^ 1).normalized();
  }

  const auto source = source_.columns.row(0);
  linked_ = typedShares(source.segment(kListedKinds, kKinds) +
                        0.7F * source.segment(kOtherKinds, kKinds) +
                        0.5F * source.segment(kResembledKinds, kKinds).cwiseAbs2());
  believed_ = 0.5F * (linked_ + typedShares(source.segment(kGuessedKinds, kKinds).cwiseAbs2()));
  believed_ /= believed_.sum() + 1e-3F;

  context_.head(kPairColumns) = source;
  for (int group = 0; group < kGroups; ++group) {
    if (!knowledge.without.has(static_cast<Group>(group))) continue;
    for (const Index column : columnsOf(static_cast<Group>(group))) {
      if (column < kPairColumns) context_[column] = 0;
    }
  }
  context_[kPairColumns] = given.named() ? 1 : 0;
}

Vector Comparison::firstStage(const Term& cue) const {
  // Centroids are shorter than words and more to be trusted, so they weigh more.
  const bool named = wordA_ == kNoWord;
  return cue.vector + (named ? 0.8F : 0.35F) * b_ - (named ? 0.5F : 0.2F) * a_ + 0.3F * direction_;
}

std::vector<WordId> Comparison::respelled(WordId cue) const {
  std::vector<WordId> words;
  if (wordA_ == kNoWord) return words;
  const Lexicon& lexicon = knowledge_.lexicon;
  for (const auto& text : respell(lexicon.text(wordA_), lexicon.text(wordB_), lexicon.text(cue))) {
    if (const WordId word = lexicon.find(text); word != kNoWord) words.push_back(word);
  }
  return words;
}

// Links of the wanted kind come first. So do B's links of the kind that joins A to C.
std::vector<WordId> Comparison::linked(WordId cue) const {
  std::vector<Scored> found;
  for (const Link& link : knowledge_.linksOf(cue)) {
    const float weight = link.source == LinkSource::kListed ? 1 : 0.5F;
    const float score = weight * (0.5F + link.strength()) * (1 + 6 * believed_[link.kind]);
    if (found.empty() || found.back().word != link.word) found.push_back({link.word, 0});
    found.back().score += score;
  }
  const auto acrossCues = linksTo(fromA_, cue);
  for (const Link& link : fromB_) {
    const float across = agreement(acrossCues, {&link, 1});
    if (across > 0) found.push_back({link.word, 1.5F * across});
  }
  std::sort(found.begin(), found.end());
  std::vector<WordId> words(found.size());
  std::ranges::transform(found, words.begin(), &Scored::word);
  return words;
}

std::vector<WordId> Comparison::shortlist(const Term& cue, const Filter& filter) const {
  constexpr int kByVectors = 48;
  constexpr size_t kByLinks = 64;
  constexpr size_t kInflected = 16;
  const Lexicon& lexicon = knowledge_.lexicon;
  std::vector<WordId> words;
  const auto add = [&](WordId word) {
    if (lexicon.admits(word, filter) && std::ranges::find(words, word) == words.end())
      words.push_back(word);
  };
  for (const WordId word : respelled(cue.word)) add(word);
  for (const WordId word : linked(cue.word)) {
    if (words.size() < kByLinks) add(word);
  }
  // Some things are named in the plural (gloves, rails). Other endings need B to have them.
  const size_t inflectable = std::min<size_t>(words.size(), kInflected);
  for (const auto& [column, ending] :
       {std::pair{kEndsInS, "s"}, {kEndsInIng, "ing"}, {kEndsInEd, "ed"}}) {
    const bool inSource = source_.columns(0, column) > 0.12F;
    const size_t count = inSource ? inflectable : column == kEndsInS ? inflectable / 2 : 0;
    for (size_t i = 0; i < count; ++i) {
      for (const std::string& text : withEnding(lexicon.text(words[i]), ending)) {
        const WordId form = lexicon.find(text);
        if (form != kNoWord && lexicon.info(form).inflected()) add(form);
      }
    }
  }
  for (const Scored& found : lexicon.search(firstStage(cue), kByVectors, filter, kPriorWeight))
    add(found.word);
  return words;
}

void Comparison::compareVectors(const Term& cue, const Matrix& vectors, Matrix& rows) const {
  const Vector& c = cue.vector;
  const Vector offset = b_ - a_;
  const Vector withA = times(vectors, a_);
  const Vector withB = times(vectors, b_);
  const Vector along = times(vectors, direction_);
  const float offsetLength = offset.norm() + 1e-6F;
  const float cornerLength = (c + offset).norm() + 1e-6F;
  const float offsetAtCue = offset.dot(c);
  const float alongAtCue = direction_.dot(c);
  const float cueAlong = cueDirection_.dot(c);
  const float cues = a_.dot(c);
  for (Index i = 0; i < vectors.rows(); ++i) {
    auto row = rows.row(i);
    const float withC = (row[kCosine] + 1) / 3;
    const float alongOffset = withB[i] - withA[i];
    row[kCosineWithA] = 3 * withA[i];
    row[kCosineWithB] = 3 * withB[i];
    row[kOffsetAgreement] =
        4 * (alongOffset - offsetAtCue) / (offsetLength * std::sqrt(2.001F - 2 * withC));
    row[kParallelogram] = 3 * (withC + alongOffset) / cornerLength - 1;
    row[kCosineGap] = 1.5F * std::abs(row[kCosine] - source_.columns(0, kCosine));
    row[kCosineOfCues] = 3 * cues;
    row[kAlongRelation] = 8 * along[i];
    row[kMoveAlongRelation] = 8 * (along[i] - alongAtCue);
    row[kCueAlongRelation] = 4 * cueAlong;
  }
}

void Comparison::compareForm(const Term& cue, std::span<const WordId> words, Matrix& rows) const {
  const Lexicon& lexicon = knowledge_.lexicon;
  const auto source = source_.columns.row(0);
  const std::vector<WordId> suggested = respelled(cue.word);
  for (Index i = 0; i < std::ssize(words); ++i) {
    auto row = rows.row(i);
    const auto same = [&](int column) { return 1 - std::abs(row[column] - source[column]); };
    row[kFrequencyAgainstB] = std::abs(row[kFrequency] - source[kFrequency]);
    row[kSamePart] = row.segment<4>(kSecondPart).dot(source.segment<4>(kSecondPart));
    row[kCuesSamePart] = row.segment<4>(kFirstPart).dot(source.segment<4>(kFirstPart));
    row[kSameInflection] =
        same(kEndsInS) + same(kEndsInIng) + same(kEndsInEd) + same(kEndsInLy) - 3;
    row[kSameCapital] = same(kSecondCapital);
    row[kSameKinship] =
        row[kSharedStart] * source[kSharedStart] + row[kContains] * source[kContains];
    if (wordA_ == kNoWord) continue;
    const std::string_view text = lexicon.text(words[i]);
    row[kSameEnding] =
        static_cast<float>(std::min<size_t>(sharedEnd(text, lexicon.text(wordB_)), 4)) / 3;
    row[kRespelled] = std::ranges::find(suggested, words[i]) != suggested.end() ? 2 : 0;
    for (const WordId given : {wordA_, wordB_}) {
      const std::string_view other = lexicon.text(given);
      const size_t needed = std::max<size_t>(4, std::min(text.size(), other.size())) - 1;
      if (sharedStart(text, other) >= needed) row[kFormOfGiven] = 1;
    }
  }
}

void Comparison::compareLinks(const Term& cue, std::span<const WordId> words, Matrix& rows) const {
  const auto acrossCues = linksTo(fromA_, cue.word);
  const Vector roots = believed_.cwiseSqrt();
  const Vector linkedRoots = linked_.cwiseSqrt();
  const auto sourceGuess = source_.columns.row(0).segment<kKinds>(kGuessedKinds);
  for (Index i = 0; i < std::ssize(words); ++i) {
    auto row = rows.row(i);
    const auto listed = row.segment<kKinds>(kListedKinds);
    const auto other = row.segment<kKinds>(kOtherKinds);
    const auto guessed = row.segment<kKinds>(kGuessedKinds);
    row[kGuessAgreement] = 2 * guessed.dot(roots) - 0.5F;
    row[kLogGuessAgreement] = std::log(guessed.cwiseAbs2().dot(believed_) + 1e-4F) / 2 + 2;
    row[kListedAgreement] = 2 * listed.dot(linkedRoots);
    row[kOtherAgreement] = 2 * other.dot(linkedRoots);
    row[kListedAsGuessed] = 2 * listed.dot(sourceGuess);
    row[kOtherAsGuessed] = 2 * other.dot(sourceGuess);
    row[kResembledAgreement] = 2 * row.segment<kKinds>(kResembledKinds).dot(roots);
    const auto fromB = linksTo(fromB_, words[i]);
    row[kLinkedFromA] = strongest(linksTo(fromA_, words[i]));
    row[kLinkedFromB] = strongest(fromB);
    row[kCrossAgreement] = 2 * agreement(acrossCues, fromB);
  }
}

Matrix Comparison::rows(const Term& cue, std::span<const WordId> words,
                        const Matrix& vectors) const {
  const Index count = vectors.rows();
  const Descriptions own = knowledge_.describe(cue, words, vectors);
  Matrix rows = Matrix::Zero(count + 1, kColumns);
  rows.topLeftCorner(count, kPairColumns) = own.columns;
  rows.col(kHiddenAgreement).head(count) = 4 * times(own.hidden, source_.hidden.row(0)).array() - 2;
  compareVectors(cue, vectors, rows);
  compareForm(cue, words, rows);
  compareLinks(cue, words, rows);
  for (int group = 0; group < kGroups; ++group) {
    if (!knowledge_.without.has(static_cast<Group>(group))) continue;
    for (const Index column : columnsOf(static_cast<Group>(group))) rows.col(column).setZero();
  }
  rows(count, kNoneOfThese) = 2;
  return rows;
}

}  // namespace relata
