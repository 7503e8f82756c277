#include "models/relata/relata.h"

#include <algorithm>

#include "models/relata/ranking.h"

namespace relata {

std::vector<Part> Relata::parts(bool named, bool choosing) const {
  std::vector parts{choosing ? Part::kChooser : Part::kRanker};
  if (named) parts.insert(parts.end(), {Part::kCentroids, Part::kProfiles});
  return parts;
}

Ranking Relata::rank(const Pack& pack, const Question& question, const Filter& filter, int top,
                     std::span<const WordId> rankOf) const {
  const Lexicon& lexicon = *pack.lexicon;
  const Comparison comparison = pack.compare(question.given);
  std::vector<Scored> head = rankShortlist(pack, comparison, question.cue, filter);
  const auto listed = [&](WordId word) {
    return std::ranges::find(head, word, &Scored::word) != head.end();
  };
  if (top <= std::ssize(head) && std::ranges::all_of(rankOf, listed)) return {head, {}};
  Vector scores = lexicon.scores(comparison.firstStage(question.cue), Comparison::kPriorWeight);
  if (top > std::ssize(head)) {
    Filter rest = filter;
    for (const Scored& each : head) rest.excluded.push_back(each.word);
    for (const Scored& each : lexicon.best(scores, top - static_cast<int>(head.size()), rest)) {
      head.push_back({each.word, 0});
    }
  }
  return {std::move(head), std::move(scores)};
}

Vector Relata::scoreOptions(const Pack& pack, const Question& question,
                            std::span<const Term> options) const {
  return softmax(optionLogits(pack, question.given, question.cue, options));
}

Vector Relata::scorePairs(const Pack& pack, const Question& question,
                          std::span<const TermPair> pairs, bool rivals) const {
  const Vector odds = pairLogOdds(pack, question.given, pairs);
  return rivals ? softmax(odds) : Vector(odds.unaryExpr(&sigmoid));
}

float Relata::similarity(const Pack& pack, const Question& question, const TermPair& other) const {
  const Question back{question.settings, {kNoRelation, other.first, other.second}, {}};
  return (Model::similarity(pack, question, other) +
          Model::similarity(pack, back, {question.given.a, question.given.b})) /
         2;
}

}  // namespace relata
