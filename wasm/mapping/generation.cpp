#include <algorithm>
#include <cmath>

#include "mapping/mapping.h"
#include "models/bart_gen.h"
#include "models/relata/ranking.h"

namespace relata {
namespace {

// The power mean, with exponent ½, of each word's probability under each analogy. Most pairs say
// little about the orphan: a plain mean would follow one that is sure and wrong, and a product
// would let one veto the rest.
std::vector<Scored> poolShortlists(const Pack& pack, std::span<const TermPair> matched,
                                   const Term& orphan, const Filter& filter) {
  std::vector<Scored> pooled;
  for (const auto& [source, target] : matched) {
    const Comparison comparison = pack.compare({kNoRelation, source, orphan});
    for (const auto [word, probability] : rankShortlist(pack, comparison, target, filter)) {
      auto found = std::ranges::find(pooled, word, &Scored::word);
      if (found == pooled.end()) found = pooled.insert(found, {word, 0});
      found->score += std::sqrt(probability) / static_cast<float>(matched.size());
    }
  }
  for (Scored& each : pooled) each.score *= each.score;
  std::sort(pooled.begin(), pooled.end());
  return pooled;
}

}  // namespace

std::vector<Scored> generatePartners(const Pack& pack, PairEvidence mapsBy,
                                     std::span<const TermPair> matched, const Term& orphan,
                                     const Filter& filter, int top) {
  if (mapsBy == PairEvidence::kNone) return pack.lexicon->search(orphan.vector, top, filter);
  if (matched.empty()) return {};
  if (mapsBy == PairEvidence::kLinks) {
    std::vector<Scored> pooled = poolShortlists(pack, matched, orphan, filter);
    pooled.resize(std::min<size_t>(pooled.size(), top));
    return pooled;
  }
  Vector sum = Vector::Zero(orphan.vector.size());
  for (const auto& [source, target] : matched) {
    sum += unit(mapsBy == PairEvidence::kOffsets
                    ? Vector(target.vector + orphan.vector - source.vector)
                    : generate(pack.relations, {kNoRelation, source, orphan}, target.vector, {}));
  }
  return pack.lexicon->search(unit(sum), top, filter);
}

}  // namespace relata
