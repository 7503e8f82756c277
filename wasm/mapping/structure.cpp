#include "mapping/structure.h"

#include <algorithm>

namespace relata {
namespace {

constexpr int kNone = -1;

bool clash(Match a, Match b) { return (a.source == b.source) != (a.target == b.target); }

float weightOf(float likeness) { return kShape + (1 - kShape) * std::max(likeness, 0.F); }

// These return false if the whole would no longer be one to one.
bool addConcepts(FactMatch& whole, Match match) {
  for (const Match other : whole.concepts) {
    if (other == match) return true;
    if (clash(other, match)) return false;
  }
  whole.concepts.push_back(match);
  return true;
}

bool addPart(FactMatch& whole, int part, const std::vector<FactMatch>& all) {
  for (const int other : whole.parts) {
    if (other == part) return true;
    if (clash(all[other], all[part])) return false;
  }
  whole.parts.push_back(part);
  return true;
}

bool addFacts(FactMatch& whole, int inner, const std::vector<FactMatch>& all) {
  if (inner == kNone) return false;
  bool fits = addPart(whole, inner, all);
  for (const int part : all[inner].parts) fits = fits && addPart(whole, part, all);
  for (const Match match : all[inner].concepts) fits = fits && addConcepts(whole, match);
  whole.own += kTrickle * weightOf(all[inner].likeness);
  return fits;
}

}  // namespace

Alignment::Alignment(const Structure& source, const Structure& target, const Matrix& likeness)
    : source(source),
      target(target),
      needing_(static_cast<size_t>(source.concepts) * target.concepts),
      led_(needing_),
      targetRelations_(static_cast<int>(likeness.cols())),
      uses_(likeness.size()) {
  const int count = static_cast<int>(target.facts.size());
  std::vector<int> places(source.facts.size() * count, kNone);
  for (int at = 0; at < std::ssize(places); ++at) {
    FactMatch match;
    const Fact& here = source.facts[match.source = at / count];
    const Fact& there = target.facts[match.target = at % count];
    match.likeness = likeness(here.relation, there.relation);
    match.own = weightOf(match.likeness);
    bool fits = here.arguments.size() == there.arguments.size();
    for (size_t k = 0; fits && k < here.arguments.size(); ++k) {
      const int a = here.arguments[k];
      const int b = there.arguments[k];
      fits = (a < 0) == (b < 0) && (a < 0 ? addFacts(match, places[~a * count + ~b], matches_)
                                          : addConcepts(match, {a, b}));
    }
    if (!fits) continue;
    match.total = match.own;
    for (const int part : match.parts) match.total += matches_[part].own;
    places[at] = static_cast<int>(matches_.size());
    for (const Match needed : match.concepts) {
      const int slot = needed.source * target.concepts + needed.target;
      needing_[slot].push_back(places[at]);
      if (needed == match.concepts[0]) led_[slot].push_back(places[at]);
    }
    matches_.push_back(std::move(match));
  }
}

const std::vector<int>& Alignment::matched(const Partners& partners) const {
  possible_.clear();
  for (int s = 0; s < source.concepts; ++s) {
    if (partners[s] == kNoPartner) continue;
    for (const int match : led_[s * target.concepts + partners[s]]) {
      const auto holds = [&](Match needed) { return partners[needed.source] == needed.target; };
      if (!std::ranges::all_of(matches_[match].concepts, holds)) continue;
      // An insertion sort, highest total first.
      size_t at = possible_.size();
      possible_.push_back(match);
      for (; at > 0 && matches_[possible_[at - 1]].total < matches_[match].total; --at) {
        std::swap(possible_[at], possible_[at - 1]);
      }
    }
  }
  // For each fact of the source and then of the target, the match that has taken it.
  holders_.assign(source.facts.size() + target.facts.size(), kNone);
  int* targetHolders = holders_.data() + source.facts.size();
  const auto available = [&](int match) {
    const int holder = holders_[matches_[match].source];
    return holder == match || (holder == kNone && targetHolders[matches_[match].target] == kNone);
  };
  const auto take = [&](int match) {
    if (holders_[matches_[match].source] == match) return;
    holders_[matches_[match].source] = targetHolders[matches_[match].target] = match;
    matched_.push_back(match);
  };
  matched_.clear();
  for (const int match : possible_) {
    if (!available(match) || !std::ranges::all_of(matches_[match].parts, available)) continue;
    take(match);
    for (const int part : matches_[match].parts) take(part);
  }
  return matched_;
}

int Alignment::relationsOf(const FactMatch& match) const {
  return source.facts[match.source].relation * targetRelations_ +
         target.facts[match.target].relation;
}

float Alignment::score(const Partners& partners) const {
  float sum = 0;
  for (const int index : matched(partners)) {
    const FactMatch& match = matches_[index];
    sum += match.own;
    if (uses_[relationsOf(match)]++ > 0) sum += kRepeat * (1 - std::max(match.likeness, 0.F));
  }
  for (const int index : matched_) uses_[relationsOf(matches_[index])] = 0;
  return sum;
}

}  // namespace relata
