#include "models/model.h"

#include <algorithm>

namespace relata {
namespace {

// Words that are not in the head follow it in the order of the scores.
int rankIn(const Lexicon& lexicon, const Ranking& ranking, const Filter& filter, WordId word) {
  const auto& [head, scores] = ranking;
  if (!lexicon.admits(word, filter)) return 0;
  const auto place = std::ranges::find(head, word, &Scored::word);
  if (place != head.end()) return static_cast<int>(place - head.begin()) + 1;
  const auto beats = [&](WordId other) {
    return Scored{other, ranking.scores[other]} < Scored{word, ranking.scores[word]};
  };
  int rank = 1;
  for (WordId other = 0; other < lexicon.scanned(); ++other) {
    if (beats(other) && lexicon.admits(other, filter)) ++rank;
  }
  for (const Scored& each : head) {
    if (!lexicon.scans(each.word) || !beats(each.word)) ++rank;
  }
  return rank;
}

}  // namespace

Completion Model::complete(const Pack& pack, const Question& question, const Filter& filter,
                           int top, std::span<const WordId> rankOf) const {
  Ranking ranking = rank(pack, question, filter, top, rankOf);
  Completion completion;
  for (const WordId word : rankOf) {
    completion.ranks.push_back(rankIn(*pack.lexicon, ranking, filter, word));
    const auto listed = std::ranges::find(ranking.head, word, &Scored::word);
    completion.rankedScores.push_back(listed == ranking.head.end() ? ranking.scores[word]
                                                                   : listed->score);
  }
  ranking.head.resize(std::min<size_t>(ranking.head.size(), top));
  completion.answers = std::move(ranking.head);
  return completion;
}

float Model::similarity(const Pack& pack, const Question& question, const TermPair& other) const {
  return scorePairs(pack, question, {&other, 1}, false)[0];
}

Vector Model::relationVector(const Pack& /*pack*/, const Question& question) const {
  return question.given.b.vector - question.given.a.vector;
}

Ranking PointModel::rank(const Pack& pack, const Question& question, const Filter& filter, int top,
                         std::span<const WordId> rankOf) const {
  // Further down a list the scores lie too close together for the signs to rule words out.
  constexpr int kMostBySigns = 20;
  const Lexicon& lexicon = *pack.lexicon;
  const Vector target = point(pack, question, question.cue.vector);
  if (rankOf.empty() && top <= kMostBySigns) return {lexicon.search(target, top, filter), {}};
  Vector scores = lexicon.scores(target);
  return {lexicon.best(scores, top, filter), std::move(scores)};
}

Vector PointModel::scoreOptions(const Pack& pack, const Question& question,
                                std::span<const Term> options) const {
  return times(vectorsOf(options), unit(point(pack, question, question.cue.vector)));
}

Vector PointModel::scorePairs(const Pack& pack, const Question& question,
                              std::span<const TermPair> pairs, bool /*rivals*/) const {
  return scoreEach(
      pairs, [&](const Vector& c, const Vector& d) { return cosine(d, point(pack, question, c)); });
}

}  // namespace relata
