#pragma once

// Sets candidates for D against what a question gives: the inputs of `relata`'s networks.

#include <string>

#include "models/relata/evidence.h"

namespace relata {

// The columns that follow a candidate pair's own.
enum ComparisonColumn : uint16_t {
  // Vectors.
  kCosineWithA = kPairColumns,
  kCosineWithB,
  kOffsetAgreement,
  kParallelogram,
  kCosineGap,
  kCosineOfCues,
  // BART.
  kAlongRelation,
  kMoveAlongRelation,
  kCueAlongRelation,
  // Form.
  kFrequencyAgainstB,
  kSamePart,
  kCuesSamePart,
  kSameInflection,
  kSameCapital,
  kSameEnding,
  kSameKinship,
  kRespelled,
  kFormOfGiven,
  // Guessed kinds.
  kGuessAgreement,
  kLogGuessAgreement,
  kHiddenAgreement,
  // Links.
  kListedAgreement,
  kOtherAgreement,
  kListedAsGuessed,
  kOtherAsGuessed,
  kResembledAgreement,
  kLinkedFromA,
  kLinkedFromB,
  kCrossAgreement,
  // Set only in the row that stands for "none of these".
  kNoneOfThese,
  // The encoder. Rankers of version 1 end before these.
  kHasEncoder,
  kProposal,
  kProposalCosine,
  kListedAsEncoded,
  kOtherAsEncoded,
  kGuessedAsEncoded,
  // Set only for the candidates that it has encoded.
  kIsEncoded,
  kEmbeddingAgreement,
  kEncodedKindAgreement,
  kEncodedAsLinked,
  kEncodedUnlinked,
  kColumns,
};

// The context has the source pair's columns, whether the relation is named, and the source's code.
constexpr int kContextCode = kPairColumns + 1;
constexpr int kContextColumns = kContextCode + Encoder::kCode;

// The columns of a group. WordNet and the associations share theirs, so they have none of their
// own; they are left out by leaving out their links.
std::vector<Index> columnsOf(Group group);

// How far two pairs are joined by the same kind of link.
float agreement(std::span<const Link> some, std::span<const Link> others);

class Comparison {
 public:
  // `profiles` has a row for each directed relation; only a named relation needs it.
  Comparison(const Knowledge& knowledge, const RelationSet& relations, const Descriptions& profiles,
             const Given& given);

  // A:B's description, or the named relation's profile.
  const Descriptions& source() const { return source_; }
  const Vector& context() const { return context_; }

  // A row for each word, and a last one for "none of these".
  Matrix rows(const Term& cue, std::span<const WordId> words, const Matrix& vectors) const;
  // Adds the encoder's evidence, which is too slow for a whole shortlist, to the `chosen` rows.
  void encode(const Term& cue, const Matrix& vectors, std::span<const Index> chosen,
              Matrix& rows) const;
  // Both, with every row encoded.
  Matrix fullRows(const Term& cue, std::span<const WordId> words, const Matrix& vectors) const;

  // The rest is in shortlist.cpp.

  // The first stage ranks words by their cosine with this, plus kPriorWeight times their prior.
  Vector firstStage(const Term& cue) const;
  static constexpr float kPriorWeight = 0.25F;

  // What a shortlist draws on. It depends on no word but the question's own.
  struct Sources {
    // The words that links suggest, likeliest first. They are in reach, but for a few rare ones.
    std::vector<WordId> linked;
    Reach reach;
  };
  Sources sources(const Term& cue) const;
  // The spellings that the change from A to B may give the cue.
  std::vector<std::string> respellings(WordId cue) const;
  // Where B has an ending: the first linked words with it, as far as those are loaded.
  std::vector<std::string> inflections(std::span<const WordId> linked) const;
  // The first stage's best, the cue's strongest links, and the words that spelling suggests. If the
  // sources, the respellings and the scanned inflections are loaded, no other word changes it.
  std::vector<WordId> shortlist(const Term& cue, const Filter& filter) const;

 private:
  // Every word that links suggest, likeliest first.
  std::vector<Scored> linked(WordId cue) const;
  std::vector<WordId> respelled(WordId cue) const;
  // Encoder::propose, remembered for the last cue.
  const Vector& proposal(const Term& cue) const;
  void compareCodes(const Term& cue, const Matrix& vectors, Matrix& rows) const;
  void compareVectors(const Term& cue, const Matrix& vectors, Matrix& rows) const;
  void compareForm(const Term& cue, std::span<const WordId> words, Matrix& rows) const;
  void compareLinks(const Term& cue, std::span<const WordId> words, Matrix& rows) const;

  Knowledge knowledge_;
  // kNoWord for a named relation.
  WordId wordA_;
  WordId wordB_;
  Vector a_;
  Vector b_;
  Descriptions source_;
  Vector context_;
  // BART's weights for each role, averaged over the relations that A:B is likely to have.
  Vector cueDirection_;
  Vector direction_;
  // The kinds of link that join A to B, as shares: by the lists alone, and with the guess.
  Vector linked_;
  Vector believed_;
  std::vector<Link> fromA_;
  std::vector<Link> fromB_;
  mutable Vector proposedFor_;
  mutable Vector proposal_;
};

}  // namespace relata
