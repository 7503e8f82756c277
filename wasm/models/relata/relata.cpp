#include "models/relata/relata.h"

#include <algorithm>

#include "models/relata/ranking.h"

namespace relata {
namespace {

// Shares "none of these" out among the other words: by the first stage's score, and evenly among
// the rare ones.
Vector everyProbability(const Lexicon& lexicon, std::span<const Scored> shortlist,
                        const Vector& firstStage, const Filter& filter) {
  // Near the most likely values for training answers that miss the shortlist.
  constexpr float kLogitsPerScore = 14;
  constexpr float kRareShare = 0.03F;
  constexpr float kLeast = 1e-6F;
  const Index scanned = lexicon.scanned();
  const Index rare = lexicon.size() - scanned;
  float rest = 1;
  for (const Scored& each : shortlist) rest -= each.score;
  rest = std::max(rest, kLeast);
  const float forRare = rare > 0 ? kRareShare * rest : 0;

  Vector odds =
      softmax(kLogitsPerScore * lexicon.scores(firstStage, Comparison::kPriorWeight).head(scanned));
  for (const WordId word : filter.excluded) {
    if (lexicon.scans(word)) odds[word] = 0;
  }
  for (const Scored& each : shortlist) {
    if (lexicon.scans(each.word)) odds[each.word] = 0;
  }
  // p = c·s·odds / (c + s·odds) stays below the cap c. A few rounds find the s that fills the rest.
  const float cap =
      shortlist.empty() ? 1 : shortlist[std::min(Relata::kSettled, shortlist.size()) - 1].score;
  Vector all =
      Vector::Constant(lexicon.size(), std::min(cap / 2, forRare / static_cast<float>(rare + 1)));
  float scale = rest;
  for (int round = 0; round < 5; ++round) {
    all.head(scanned) = cap * (scale * odds.array() / (cap + scale * odds.array()));
    scale *= std::min(10.F, (rest - forRare) / (all.head(scanned).sum() + kLeast * kLeast));
  }
  for (const Scored& each : shortlist) all[each.word] = each.score;
  return all;
}

}  // namespace

std::vector<Part> Relata::parts(bool named, bool choosing) const {
  std::vector parts{choosing ? Part::kChooser : Part::kRanker, Part::kWeights, Part::kEncoder};
  if (named) parts.insert(parts.end(), {Part::kCentroids, Part::kProfiles});
  return parts;
}

Ranking Relata::rank(const Pack& pack, const Question& question, const Filter& filter, int top,
                     std::span<const WordId> rankOf) const {
  const Lexicon& lexicon = *pack.lexicon;
  const Comparison comparison = pack.compare(question.given, question.without);
  const std::vector<Scored> shortlist = rankShortlist(pack, comparison, question.cue, filter);
  std::vector<Scored> head(shortlist.begin(),
                           shortlist.begin() + std::min(kSettled, shortlist.size()));
  const auto settled = [&](WordId word) {
    return std::ranges::find(head, word, &Scored::word) != head.end();
  };
  if (top <= std::ssize(head) && std::ranges::all_of(rankOf, settled)) return {head, {}};

  Vector scores = everyProbability(lexicon, shortlist, comparison.firstStage(question.cue), filter);
  // No scan finds the shortlist's rare words, so the head reaches past all that a rank may depend
  // on.
  float reach = 1;
  for (const WordId word : rankOf) reach = std::min(reach, scores[word]);
  head.clear();
  float lowest = 1;
  for (const Scored& each : shortlist) {
    if (lexicon.scans(each.word)) continue;
    head.push_back(each);
    if (each.score >= reach) lowest = std::min(lowest, each.score);
  }
  const int count = std::max<int>(top, (scores.array() >= lowest).count());
  for (const Scored& each : lexicon.best(scores, count, filter)) head.push_back(each);
  std::sort(head.begin(), head.end());
  head.resize(std::min<size_t>(head.size(), count));
  return {std::move(head), std::move(scores)};
}

Vector Relata::scoreOptions(const Pack& pack, const Question& question,
                            std::span<const Term> options) const {
  return softmax(optionLogits(pack, question, options));
}

Vector Relata::scorePairs(const Pack& pack, const Question& question,
                          std::span<const TermPair> pairs, bool rivals) const {
  const Vector odds = pairLogOdds(pack, loaded(pack.trained().chooser), question, pairs);
  return rivals ? softmax(odds) : Vector(odds.unaryExpr(&sigmoid));
}

Vector Relata::likeness(const Pack& pack, const Question& question,
                        std::span<const TermPair> pairs) const {
  return pairLogOdds(pack, loaded(pack.trained().rater), question, pairs).unaryExpr(&sigmoid);
}

Vector Relata::relationVector(const Pack& pack, const Question& question) const {
  const Descriptions pair = pack.knowledge().describe(question.given.a, question.given.b);
  if (pair.codes.size() == 0) return pair.hidden.row(0);
  return pair.codes.row(0).tail(Encoder::kEmbedding);
}

float Relata::similarity(const Pack& pack, const Question& question, const TermPair& other) const {
  const Question back{
      question.settings, {kNoRelation, other.first, other.second}, {}, question.without};
  return (Model::similarity(pack, question, other) +
          Model::similarity(pack, back, {question.given.a, question.given.b})) /
         2;
}

}  // namespace relata
