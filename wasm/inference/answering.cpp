#include "inference/answering.h"

#include <algorithm>

#include "inference/ranking.h"

namespace relata {
namespace {

// How many of BART-Gen's answers `bart-gen-test` reorders.
constexpr int kTested = 20;

// Levy and Goldberg (2014), with gensim's ε. Takes cosines with A, B and C.
Vector cosMul(const Vector& a, const Vector& b, const Vector& c) {
  const auto shifted = [](const Vector& cosines) { return (cosines.array() + 1) / 2; };
  return shifted(b) * shifted(c) / (shifted(a) + 1e-6F);
}

// The point that the model ranks words around. 3cosmul has none.
Vector targetOf(const Pack& pack, const Question& question, const Vector& cue) {
  const auto& [model, settings, given, _] = question;
  if (model == Model::kNearest) return cue;
  if (model == Model::kCosAdd)
    return cue + given.second(pack.relations) - given.first(pack.relations);
  return generate(pack.relations, given, cue, settings);
}

// The scores of the models that need only cosines. `cosines(v)` gives the candidates' with v.
template <typename Cosines>
Vector plainScores(const Pack& pack, const Question& question, const Vector& cue, Cosines cosines) {
  if (question.model != Model::kCosMul) return cosines(targetOf(pack, question, cue));
  return cosMul(cosines(question.given.first(pack.relations)),
                cosines(question.given.second(pack.relations)), cosines(cue));
}

// The words after the tested ones keep their order; their cosines are lowered by 1 to show it.
void test(const Pack& pack, const Question& question, std::vector<Scored>& ranked) {
  std::vector<TermPair> pairs;
  for (Scored& each : ranked) {
    if (pairs.size() < kTested) pairs.push_back({question.cue, termOf(*pack.lexicon, each.word)});
    each.score -= 1;
  }
  const Vector fits = judge(pack.relations, question.given, pairs, question.settings.power);
  for (Index i = 0; i < fits.size(); ++i) ranked[i].score = fits[i];
  std::sort(ranked.begin(), ranked.begin() + fits.size());
}

// Words that are not in `head` follow it in the order of `scores`.
int rankIn(const Lexicon& lexicon, std::span<const Scored> head, const Vector& scores,
           const Filter& filter, WordId word) {
  if (!lexicon.admits(word, filter)) return 0;
  const auto place = std::ranges::find(head, word, &Scored::word);
  if (place != head.end()) return static_cast<int>(place - head.begin()) + 1;
  const auto beats = [&](WordId other) {
    return Scored{other, scores[other]} < Scored{word, scores[word]};
  };
  int rank = 1;
  for (WordId other = 0; other < lexicon.size(); ++other) {
    if (beats(other) && lexicon.admits(other, filter)) ++rank;
  }
  for (const Scored& each : head) {
    if (!beats(each.word)) ++rank;
  }
  return rank;
}

}  // namespace

Completion complete(const Pack& pack, const Question& question, const Filter& filter, int top,
                    std::span<const WordId> rankOf) {
  const Lexicon& lexicon = *pack.lexicon;
  const Vector& cue = question.cue.vector;
  std::vector<Scored> head;
  Vector scores;
  if (question.model == Model::kRelata) {
    const Comparison comparison = pack.compare(question.given);
    head = rankShortlist(pack, comparison, question.cue, filter);
    const auto listed = [&](WordId word) {
      return std::ranges::find(head, word, &Scored::word) != head.end();
    };
    if (top > std::ssize(head) || !std::ranges::all_of(rankOf, listed)) {
      scores = lexicon.scores(comparison.firstStage(question.cue), Comparison::kPriorWeight);
    }
    if (top > std::ssize(head)) {
      Filter rest = filter;
      for (const Scored& each : head) rest.excluded.push_back(each.word);
      for (const Scored& each : lexicon.best(scores, top - static_cast<int>(head.size()), rest)) {
        head.push_back({each.word, 0});
      }
    }
  } else {
    const bool tested = question.model == Model::kBartGenTest;
    const int count = tested ? std::max(top, kTested) : top;
    // Far down a list the scores lie too close together for the signs to rule words out.
    if (rankOf.empty() && count <= kTested && question.model != Model::kCosMul) {
      head = lexicon.search(targetOf(pack, question, cue), count, filter);
    } else {
      scores = plainScores(pack, question, cue, [&](const Vector& v) { return lexicon.scores(v); });
      head = lexicon.best(scores, count, filter);
    }
    if (tested) test(pack, question, head);
  }

  Completion completion;
  for (const WordId word : rankOf)
    completion.ranks.push_back(rankIn(lexicon, head, scores, filter, word));
  head.resize(std::min<size_t>(head.size(), top));
  completion.answers = std::move(head);
  return completion;
}

Vector scoreOptions(const Pack& pack, const Question& question, std::span<const Term> options) {
  if (options.empty()) return {};
  if (question.model == Model::kRelata) {
    return softmax(optionLogits(pack, question.given, question.cue, options));
  }
  if (question.model == Model::kBartGenTest) {
    std::vector<TermPair> pairs;
    for (const Term& option : options) pairs.push_back({question.cue, option});
    return scorePairs(pack, question, pairs);
  }
  Matrix vectors(options.size(), pack.lexicon->dimensions());
  for (Index i = 0; i < vectors.rows(); ++i) vectors.row(i) = options[i].vector;
  return plainScores(pack, question, question.cue.vector,
                     [&](const Vector& v) { return times(vectors, unit(v)); });
}

Vector scorePairs(const Pack& pack, const Question& question, std::span<const TermPair> pairs) {
  const auto& [model, settings, given, _] = question;
  if (model == Model::kRelata) return pairLogOdds(pack, given, pairs);
  if (model == Model::kBartGen || model == Model::kBartGenTest) {
    return judge(pack.relations, given, pairs, settings.power);
  }
  Vector scores(pairs.size());
  for (Index i = 0; i < scores.size(); ++i) {
    const Vector& c = pairs[i].first.vector;
    const Vector& d = pairs[i].second.vector;
    const auto withD = [&](const Vector& v) -> Vector { return Vector::Constant(1, cosine(d, v)); };
    scores[i] = model == Model::kCosAdd
                    ? cosine(d - c, given.second(pack.relations) - given.first(pack.relations))
                    : plainScores(pack, question, c, withD)[0];
  }
  return scores;
}

Matrix projectPath(const Pack& pack, const Question& question, std::span<const Term> words) {
  const Vector& cue = question.cue.vector;
  const Vector prediction = unit(generate(pack.relations, question.given, cue, question.settings));
  Matrix points(2 + words.size(), cue.size());
  points.row(0) = cue;
  points.row(1) = prediction;
  for (Index i = 0; i < std::ssize(words); ++i) points.row(2 + i) = words[i].vector;

  Matrix plane(points.rows(), 3);
  plane.col(2) = times(points, prediction);
  const Vector along = unit(prediction - cue);
  for (auto point : points.rowwise()) point -= cue.transpose();
  plane.col(0) = times(points, along);
  for (auto point : points.rowwise()) point -= point.dot(along) * along.transpose();
  // Centred, or the axis would only tell all the words from the cue.
  Matrix spread = points.bottomRows(std::ssize(words));
  if (!words.empty()) spread.rowwise() -= spread.colwise().mean().eval();
  plane.col(1) = times(points, principalAxes(spread, 1).row(0));
  return plane;
}

}  // namespace relata
