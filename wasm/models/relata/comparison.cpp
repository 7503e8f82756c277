#include "models/relata/comparison.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "models/relata/spelling.h"

namespace relata {
namespace {

// None of the constants here was fitted. The gains bring each column's spread over a shortlist near
// 1 and its mean near 0, which is all that the networks ask; a saved ranker depends on them.
constexpr float kCosineGain = 3;        // cosines of related words lie between 0 and 2/3
constexpr float kOffsetGain = 4;        // cosines of offsets, or of hidden layers
constexpr float kRelationGain = 8;      // a word's part along BART's weights is smaller still
constexpr float kAgreementGain = 2;     // dot products of shares of kinds, from 0 to 1
constexpr float kGapGain = 1.5F;        // differences of columns that are already scaled
constexpr float kProposalGain = 0.25F;  // the proposer's logits span about ±8
constexpr float kFlag = 2;              // a rare yes-or-no column, so that it is not drowned

// These were set by hand on held-out training relations, and matter little.
// BART's logits are sharpened before they share A:B out among the relations.
constexpr float kBartSharpness = 2;
constexpr float kLeastRelationShare = 1e-3F;
// Beside a link in A's own list: one from elsewhere, and a mere likeness to a listed word.
constexpr float kOtherLinkWeight = 0.7F;
constexpr float kResemblanceWeight = 0.5F;
// Added to the total before shares are taken, so that one weak link is not taken as certain.
constexpr float kDoubt = 0.05F;

// Keeps divisions and logarithms finite.
constexpr float kTiny = 1e-6F;

float strongest(std::span<const Link> links) {
  float best = 0;
  for (const Link& link : links) best = std::max(best, link.strength());
  return best;
}

// Shares of the kinds that say what a relation is.
Vector typedShares(Vector kinds) {
  for (int kind = 0; kind < kKinds; ++kind) {
    if (!kLinkKinds[kind].typed()) kinds[kind] = 0;
  }
  return kinds / (kinds.sum() + kDoubt);
}

}  // namespace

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
  if (group == Group::kEncoder) add(kHasEncoder, kColumns);
  return columns;
}

Comparison::Comparison(const Knowledge& knowledge, const RelationSet& relations,
                       const Descriptions& profiles, const Given& given)
    : knowledge_(knowledge),
      wordA_(given.named() ? kNoWord : given.a.word),
      wordB_(given.named() ? kNoWord : given.b.word),
      a_(given.first(relations)),
      b_(given.second(relations)),
      context_(Vector::Zero(kContextColumns)),
      cueDirection_(Vector::Zero(a_.size())),
      direction_(cueDirection_) {
  Vector shares = Vector::Zero(relations.directedCount());
  if (given.named()) {
    if (given.relation >= profiles.columns.rows())
      throw std::logic_error("The profiles are not loaded.");
    source_ = {profiles.columns.row(given.relation), profiles.hidden.row(given.relation),
               profiles.codes.row(given.relation)};
    shares[given.relation] = 1;
  } else {
    source_ = knowledge.describe(given.a, given.b);
    if (shares.size() > 0) shares = softmax(kBartSharpness * relations.dampedLogits(a_, b_));
    fromA_ = knowledge.linksOf(wordA_);
    fromB_ = knowledge.linksOf(wordB_);
  }
  for (Directed relation = 0; relation < shares.size(); ++relation) {
    if (shares[relation] < kLeastRelationShare || knowledge.without.has(Group::kBart)) continue;
    direction_ += shares[relation] * relations.roleWeights(relation).normalized();
    cueDirection_ += shares[relation] * relations.roleWeights(relation ^ 1).normalized();
  }

  const auto source = source_.columns.row(0);
  linked_ = typedShares(source.segment(kListedKinds, kKinds) +
                        kOtherLinkWeight * source.segment(kOtherKinds, kKinds) +
                        kResemblanceWeight * source.segment(kResembledKinds, kKinds).cwiseAbs2());
  Vector guessed = source.segment(kGuessedKinds, kKinds);
  if (knowledge.encoder != nullptr) {
    guessed = source_.codes.row(0).head(kKinds);
    context_.tail(Encoder::kCode) = kCosineGain * source_.codes.row(0);
  }
  believed_ = (linked_ + typedShares(guessed.cwiseAbs2())) / 2;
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

void Comparison::compareVectors(const Term& cue, const Matrix& vectors, Matrix& rows) const {
  const Vector& c = cue.vector;
  const Vector offset = b_ - a_;
  const Vector withA = times(vectors, a_);
  const Vector withB = times(vectors, b_);
  const Vector along = times(vectors, direction_);
  const float offsetLength = offset.norm() + kTiny;
  const float cornerLength = (c + offset).norm() + kTiny;
  const float offsetAtCue = offset.dot(c);
  const float alongAtCue = direction_.dot(c);
  const float cueAlong = cueDirection_.dot(c);
  const float cues = a_.dot(c);
  for (Index i = 0; i < vectors.rows(); ++i) {
    auto row = rows.row(i);
    const float withC = (row[kCosine] + 1) / kCosineGain;
    const float alongOffset = withB[i] - withA[i];
    row[kCosineWithA] = kCosineGain * withA[i];
    row[kCosineWithB] = kCosineGain * withB[i];
    // |d − c|² = 2 − 2·cos, and a little more so that d = c does not divide by zero.
    row[kOffsetAgreement] =
        kOffsetGain * (alongOffset - offsetAtCue) / (offsetLength * std::sqrt(2.001F - 2 * withC));
    row[kParallelogram] = kCosineGain * (withC + alongOffset) / cornerLength - 1;
    row[kCosineGap] = kGapGain * std::abs(row[kCosine] - source_.columns(0, kCosine));
    row[kCosineOfCues] = kCosineGain * cues;
    row[kAlongRelation] = kRelationGain * along[i];
    row[kMoveAlongRelation] = kRelationGain * (along[i] - alongAtCue);
    row[kCueAlongRelation] = kOffsetGain * cueAlong;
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
    // 1 if all four endings agree.
    row[kSameInflection] =
        same(kEndsInS) + same(kEndsInIng) + same(kEndsInEd) + same(kEndsInLy) - 3;
    row[kSameCapital] = same(kSecondCapital);
    row[kSameKinship] =
        row[kSharedStart] * source[kSharedStart] + row[kContains] * source[kContains];
    if (wordA_ == kNoWord) continue;
    const std::string_view text = lexicon.text(words[i]);
    // Up to four letters, as most suffixes have.
    row[kSameEnding] =
        static_cast<float>(std::min<size_t>(sharedEnd(text, lexicon.text(wordB_)), 4)) / 3;
    row[kRespelled] = std::ranges::find(suggested, words[i]) != suggested.end() ? kFlag : 0;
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
    row[kGuessAgreement] = kAgreementGain * guessed.dot(roots) - 0.5F;
    // Chances from 1 in 10,000 to 1 become −2.6 to 2.
    row[kLogGuessAgreement] = std::log(guessed.cwiseAbs2().dot(believed_) + 1e-4F) / 2 + 2;
    row[kListedAgreement] = kAgreementGain * listed.dot(linkedRoots);
    row[kOtherAgreement] = kAgreementGain * other.dot(linkedRoots);
    row[kListedAsGuessed] = kAgreementGain * listed.dot(sourceGuess);
    row[kOtherAsGuessed] = kAgreementGain * other.dot(sourceGuess);
    row[kResembledAgreement] = kAgreementGain * row.segment<kKinds>(kResembledKinds).dot(roots);
    const auto fromB = linksTo(fromB_, words[i]);
    row[kLinkedFromA] = strongest(linksTo(fromA_, words[i]));
    row[kLinkedFromB] = strongest(fromB);
    row[kCrossAgreement] = kAgreementGain * agreement(acrossCues, fromB);
  }
}

const Vector& Comparison::proposal(const Term& cue) const {
  if (proposedFor_.size() == 0 || proposedFor_ != cue.vector) {
    proposedFor_ = cue.vector;
    proposal_ = knowledge_.encoder->propose(cue.vector, source_.codes.row(0));
  }
  return proposal_;
}

void Comparison::compareCodes(const Term& cue, const Matrix& vectors, Matrix& rows) const {
  const Vector logits = times(vectors, proposal(cue));
  const float length = proposal(cue).norm() + kTiny;
  const auto kinds = source_.codes.row(0).head<kKinds>();
  rows.col(kHasEncoder).setOnes();
  for (Index i = 0; i < vectors.rows(); ++i) {
    auto row = rows.row(i);
    row[kProposal] = kProposalGain * logits[i] - 1;
    row[kProposalCosine] = kRelationGain * logits[i] / length - 2;
    row[kListedAsEncoded] = kAgreementGain * row.segment<kKinds>(kListedKinds).dot(kinds);
    row[kOtherAsEncoded] = kAgreementGain * row.segment<kKinds>(kOtherKinds).dot(kinds);
    row[kGuessedAsEncoded] = kAgreementGain * row.segment<kKinds>(kGuessedKinds).dot(kinds) - 1;
  }
}

void Comparison::encode(const Term& cue, const Matrix& vectors, std::span<const Index> chosen,
                        Matrix& rows) const {
  if (knowledge_.encoder == nullptr || chosen.empty()) return;
  const Matrix codes =
      knowledge_.encoder->encode(cue.vector.transpose(), pickRows(vectors, chosen));
  const auto source = source_.codes.row(0);
  const Vector linkedRoots = linked_.cwiseSqrt();
  for (Index i = 0; i < codes.rows(); ++i) {
    auto row = rows.row(chosen[i]);
    const auto kinds = codes.row(i).head<kKinds>();
    row[kIsEncoded] = 1;
    row[kEmbeddingAgreement] = kOffsetGain * embeddingCosine(codes.row(i), source) - 1;
    row[kEncodedKindAgreement] = kAgreementGain * kinds.dot(source.head<kKinds>()) - 1;
    row[kEncodedAsLinked] = kAgreementGain * kinds.dot(linkedRoots);
    row[kEncodedUnlinked] = kAgreementGain * kinds[kNoLink];
  }
}

Matrix Comparison::fullRows(const Term& cue, std::span<const WordId> words,
                            const Matrix& vectors) const {
  Matrix all = rows(cue, words, vectors);
  std::vector<Index> every(words.size());
  std::iota(every.begin(), every.end(), 0);
  encode(cue, vectors, every, all);
  return all;
}

Matrix Comparison::rows(const Term& cue, std::span<const WordId> words,
                        const Matrix& vectors) const {
  const Index count = vectors.rows();
  const Descriptions own = knowledge_.describe(cue, words, vectors);
  Matrix rows = Matrix::Zero(count + 1, kColumns);
  rows.topLeftCorner(count, kPairColumns) = own.columns;
  rows.col(kHiddenAgreement).head(count) =
      kOffsetGain * times(own.hidden, source_.hidden.row(0)).array() - 2;
  compareVectors(cue, vectors, rows);
  compareForm(cue, words, rows);
  compareLinks(cue, words, rows);
  if (knowledge_.encoder != nullptr) compareCodes(cue, vectors, rows);
  for (int group = 0; group < kGroups; ++group) {
    if (!knowledge_.without.has(static_cast<Group>(group))) continue;
    for (const Index column : columnsOf(static_cast<Group>(group))) rows.col(column).setZero();
  }
  rows(count, kNoneOfThese) = kFlag;
  return rows;
}

}  // namespace relata
