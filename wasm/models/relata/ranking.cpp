#include "models/relata/ranking.h"

#include <algorithm>
#include <utility>

namespace relata {
namespace {

// Each row's logit against that of "none of these", which is last.
Vector againstNone(const Scorer& scorer, const Comparison& comparison, const Matrix& rows) {
  const Vector logits = scorer.logits(comparison.context(), rows);
  return logits.head(logits.size() - 1).array() - logits[logits.size() - 1];
}

Matrix rowsOf(const Comparison& comparison, const Term& first, const Term& second) {
  return comparison.fullRows(first, {&second.word, 1}, second.vector.transpose());
}

}  // namespace

std::vector<Scored> rankShortlist(const Pack& pack, const Comparison& comparison, const Term& cue,
                                  const Filter& filter) {
  const std::vector<WordId> words = comparison.shortlist(cue, filter);
  const Matrix vectors = pack.lexicon->vectors(words);
  Matrix rows = comparison.rows(cue, words, vectors);
  const Scorer& generator = pack.trained().generator;
  Vector logits = generator.logits(comparison.context(), rows);
  if (rows(0, kHasEncoder) > 0 && !words.empty()) {
    // The best candidates get the encoder's closer look, and are scored again.
    constexpr size_t kEncoded = 12;
    std::vector<Scored> places(words.size());
    for (int i = 0; i < std::ssize(words); ++i) places[i] = {i, logits[i]};
    std::sort(places.begin(), places.end());
    std::vector<Index> best(std::min(kEncoded, words.size()));
    for (size_t i = 0; i < best.size(); ++i) best[i] = places[i].word;
    comparison.encode(cue, vectors, best, rows);
    const Vector closer = generator.logits(comparison.context(), pickRows(rows, best));
    for (Index i = 0; i < closer.size(); ++i) logits[best[i]] = closer[i];
  }
  const Vector probabilities = softmax(logits);
  std::vector<Scored> ranked(words.size());
  for (Index i = 0; i < std::ssize(words); ++i) ranked[i] = {words[i], probabilities[i]};
  std::sort(ranked.begin(), ranked.end());
  return ranked;
}

Vector pairLogOdds(const Pack& pack, const Scorer& scorer, const Question& question,
                   std::span<const TermPair> pairs) {
  const Comparison forward = pack.compare(question.given, question.without);
  const Comparison backward = pack.compare(question.given.reversed(), question.without);
  Vector odds(pairs.size());
  for (Index i = 0; i < odds.size(); ++i) {
    const auto& [first, second] = pairs[i];
    odds[i] = (againstNone(scorer, forward, rowsOf(forward, first, second))[0] +
               againstNone(scorer, backward, rowsOf(backward, second, first))[0]) /
              2;
  }
  return odds;
}

Vector optionLogits(const Pack& pack, const Question& question, std::span<const Term> options) {
  constexpr float kGeneratorShare = 0.4F;
  const Comparison comparison = pack.compare(question.given, question.without);
  std::vector<TermPair> pairs;
  std::vector<WordId> words;
  for (const Term& option : options) {
    words.push_back(option.word);
    pairs.push_back({question.cue, option});
  }
  const Matrix rows = comparison.fullRows(question.cue, words, vectorsOf(options));
  return kGeneratorShare * againstNone(pack.trained().generator, comparison, rows) +
         (1 - kGeneratorShare) * pairLogOdds(pack, loaded(pack.trained().chooser), question, pairs);
}

Vector nameRelation(const Pack& pack, const Question& question) {
  const Ranker& ranker = pack.trained();
  loaded(ranker.chooser);
  const Matrix rows = namingRows(pack.knowledge(question.without), pack.relations, ranker.profiles,
                                 {question.given.a, question.given.b});
  // The fit leaves two faults, which these constants mend. They were fitted on SemEval's first
  // fold. Two common words look more related than the fit's random pairs do.
  constexpr float kMoreUnrelated = 0.4F;
  // Several relations mean much the same, so the first is less often the very one than a large lead
  // suggests, and more often than a small one does: Platt's scaling of its log odds.
  constexpr float kSlope = 0.5F;
  constexpr float kIntercept = 0.17F;
  Vector all = times(rows, ranker.naming);
  const Index count = all.size() - 1;
  all[count] += kMoreUnrelated;
  const float unrelated = softmax(all)[count];
  Vector named = softmax(all.head(count));
  const Index first = std::ranges::max_element(named) - named.begin();
  const float lead = std::exchange(named[first], 0);
  const float rest = named.sum() + 1e-30F;
  const float share = sigmoid(kSlope * std::log(lead / rest) + kIntercept);
  named *= (1 - share) / rest;
  named[first] = share;
  all << (1 - unrelated) * named, unrelated;
  return all;
}

Matrix explain(const Pack& pack, const Question& question, std::span<const WordId> words) {
  const Comparison whole = pack.compare(question.given, question.without);
  const auto rowsFor = [&](const Comparison& comparison, std::span<const WordId> some) {
    return comparison.fullRows(question.cue, some, pack.lexicon->vectors(some));
  };
  const auto logits = [&](const Matrix& rows) {
    return againstNone(pack.trained().generator, whole, rows);
  };
  const std::vector<WordId> shortlist = whole.shortlist(question.cue, {});
  const Vector mean = rowsFor(whole, shortlist).topRows(std::ssize(shortlist)).colwise().mean();
  const Matrix rows = rowsFor(whole, words);
  const Vector full = logits(rows);

  Matrix falls(words.size(), kGroups);
  for (int index = 0; index < kGroups; ++index) {
    const auto group = static_cast<Group>(index);
    const std::vector<Index> columns = columnsOf(group);
    Matrix reduced =
        columns.empty() ? rowsFor(pack.compare(question.given, question.without.with(group)), words)
                        : rows;
    for (const Index column : columns)
      reduced.col(column).head(falls.rows()).setConstant(mean[column]);
    falls.col(index) = full - logits(reduced);
  }
  return falls;
}

}  // namespace relata
