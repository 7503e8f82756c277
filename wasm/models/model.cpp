#include "models/model.h"

#include <algorithm>

namespace relata {
namespace {

// Words that are not in the head follow it in the order of the scores.
int rankIn(const Lexicon& lexicon, const Ranking& ranking, const Filter& filter,
           const SharedWork& work, WordId word) {
  const auto& [head, scores] = ranking;
  if (!lexicon.admits(word, filter)) return 0;
  const auto place = std::ranges::find(head, word, &Scored::word);
  if (place != head.end()) return static_cast<int>(place - head.begin()) + 1;
  const Scored own{word, work.scoreOf(scores, word)};
  const auto beats = [&](WordId other) { return Scored{other, ranking.scores[other]} < own; };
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
  SharedWork work(pack, question.given, question.cue, rankOf);
  Question asked = question;
  asked.work = &work;
  Ranking ranking = rank(pack, asked, filter, top, rankOf);
  Completion completion;
  for (const WordId word : rankOf) {
    completion.ranks.push_back(rankIn(*pack.lexicon, ranking, filter, work, word));
    const auto listed = std::ranges::find(ranking.head, word, &Scored::word);
    completion.rankedScores.push_back(
        listed == ranking.head.end() ? work.scoreOf(ranking.scores, word) : listed->score);
  }
  ranking.head.resize(std::min<size_t>(ranking.head.size(), top));
  completion.answers = std::move(ranking.head);
  return completion;
}

Completion Model::completeAmong(const Pack& pack, const Question& question, const Filter& filter,
                                int top, std::span<const WordId> rankOf,
                                std::span<const WordId> among) const {
  const Lexicon& lexicon = *pack.lexicon;
  auto [list, scores] = rank(pack, question, filter, top, rankOf);
  const size_t head = list.size();
  std::vector<bool> listed(lexicon.size());
  for (const Scored& each : list) listed[each.word] = true;
  const auto add = [&](WordId word, float score) {
    if (!lexicon.admits(word, filter) || listed[word]) return;
    listed[word] = true;
    list.push_back({word, score});
  };
  for (const WordId word : rankOf) {
    if (lexicon.has(word) && !listed[word]) add(word, question.work->scoreOf(scores, word));
  }
  if (list.size() > head) {
    const Scored last = std::ranges::max(std::span(list).subspan(head), std::less());
    for (const WordId word : among) {
      if (lexicon.scans(word) && Scored{word, scores[word]} < last) add(word, scores[word]);
    }
    std::sort(list.begin() + static_cast<Index>(head), list.end());
  }
  Completion completion{std::move(list), {}, {}};
  const auto& answers = completion.answers;
  for (const WordId word : rankOf) {
    const auto place = std::ranges::find(answers, word, &Scored::word);
    const bool found = place != answers.end();
    completion.ranks.push_back(found ? static_cast<int>(place - answers.begin()) + 1 : 0);
    completion.rankedScores.push_back(found ? place->score : 0);
  }
  return completion;
}

Vector Model::likeness(const Pack& pack, const Question& question,
                       std::span<const TermPair> pairs) const {
  return scorePairs(pack, question, pairs, false);
}

float Model::similarity(const Pack& pack, const Question& question, const TermPair& other) const {
  return likeness(pack, question, {&other, 1})[0];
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
  Vector scores = question.work->cosines(target);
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
