#include "models/relata/ranking.h"

#include <algorithm>

namespace relata {
namespace {

// Each row's logit against that of "none of these", which is last.
Vector againstNone(const Scorer& scorer, const Comparison& comparison, const Matrix& rows) {
  const Vector logits = scorer.logits(comparison.context(), rows);
  return logits.head(logits.size() - 1).array() - logits[logits.size() - 1];
}

Matrix rowsOf(const Comparison& comparison, const Term& first, const Term& second) {
  return comparison.rows(first, {&second.word, 1}, second.vector.transpose());
}

}  // namespace

std::vector<Scored> rankShortlist(const Pack& pack, const Comparison& comparison, const Term& cue,
                                  const Filter& filter) {
  const std::vector<WordId> words = comparison.shortlist(cue, filter);
  const Matrix rows = comparison.rows(cue, words, pack.lexicon->vectors(words));
  const Vector probabilities = softmax(pack.trained().generator.logits(comparison.context(), rows));
  std::vector<Scored> ranked(words.size());
  for (Index i = 0; i < std::ssize(words); ++i) ranked[i] = {words[i], probabilities[i]};
  std::sort(ranked.begin(), ranked.end());
  return ranked;
}

Vector pairLogOdds(const Pack& pack, const Given& given, std::span<const TermPair> pairs) {
  const Scorer& chooser = loaded(pack.trained().chooser);
  const Comparison forward = pack.compare(given);
  const Comparison backward = pack.compare(given.reversed());
  Vector odds(pairs.size());
  for (Index i = 0; i < odds.size(); ++i) {
    const auto& [first, second] = pairs[i];
    odds[i] = (againstNone(chooser, forward, rowsOf(forward, first, second))[0] +
               againstNone(chooser, backward, rowsOf(backward, second, first))[0]) /
              2;
  }
  return odds;
}

Vector optionLogits(const Pack& pack, const Given& given, const Term& cue,
                    std::span<const Term> options) {
  constexpr float kGeneratorShare = 0.4F;
  const Comparison comparison = pack.compare(given);
  std::vector<TermPair> pairs;
  std::vector<WordId> words;
  Matrix vectors(options.size(), cue.vector.size());
  for (const Term& option : options) {
    vectors.row(std::ssize(words)) = option.vector;
    words.push_back(option.word);
    pairs.push_back({cue, option});
  }
  const Matrix rows = comparison.rows(cue, words, vectors);
  return kGeneratorShare * againstNone(pack.trained().generator, comparison, rows) +
         (1 - kGeneratorShare) * pairLogOdds(pack, given, pairs);
}

Matrix explain(const Pack& pack, const Given& given, const Term& cue,
               std::span<const WordId> words) {
  const Comparison whole = pack.compare(given);
  const auto rowsFor = [&](const Comparison& comparison, std::span<const WordId> some) {
    return comparison.rows(cue, some, pack.lexicon->vectors(some));
  };
  const auto logits = [&](const Matrix& rows) {
    return againstNone(pack.trained().generator, whole, rows);
  };
  const std::vector<WordId> shortlist = whole.shortlist(cue, {});
  const Vector mean = rowsFor(whole, shortlist).topRows(std::ssize(shortlist)).colwise().mean();
  const Matrix rows = rowsFor(whole, words);
  const Vector full = logits(rows);

  Matrix falls(words.size(), kGroups);
  for (int index = 0; index < kGroups; ++index) {
    const auto group = static_cast<Group>(index);
    const std::vector<Index> columns = columnsOf(group);
    Matrix reduced =
        columns.empty() ? rowsFor(pack.compare(given, Groups().with(group)), words) : rows;
    for (const Index column : columns)
      reduced.col(column).head(falls.rows()).setConstant(mean[column]);
    falls.col(index) = full - logits(reduced);
  }
  return falls;
}

}  // namespace relata
