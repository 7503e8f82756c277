#include "mapping/mapping.h"

#include <algorithm>
#include <cmath>

#include "mapping/structure_search.h"

namespace relata {

OpenMatching::OpenMatching(const Affinity& affinity, std::span<const int> pins) {
  for (const int pin : pins) fixed.push_back(std::max(pin, kNoPartner));
  const Index sourceCount = affinity.concepts.rows();
  const Index targetCount = affinity.concepts.cols();
  std::vector<int> sources;
  std::vector<int> targets;
  std::vector<Match> pinned;
  for (int source = 0; source < sourceCount; ++source) {
    if (pins[source] == kUnpinned) sources.push_back(source);
    if (pins[source] >= 0) pinned.push_back({source, pins[source]});
  }
  for (int target = 0; target < targetCount; ++target) {
    if (std::ranges::find(pins, target) == pins.end()) targets.push_back(target);
  }
  const bool transposed = sources.size() > targets.size();
  rows = std::ssize(transposed ? targets : sources);
  columns = std::ssize(transposed ? sources : targets);
  for (Index r = 0; r < rows; ++r) {
    for (Index c = 0; c < columns; ++c) {
      matches.push_back({sources[transposed ? c : r], targets[transposed ? r : c]});
    }
  }

  const auto others = static_cast<float>(std::max<Index>(rows + std::ssize(pinned) - 1, 1));
  const auto ordered = [&](Match a, Match b) {
    return affinity.pairs(a.source * sourceCount + b.source, a.target * targetCount + b.target);
  };
  const auto joint = [&](Match a, Match b) { return (ordered(a, b) + ordered(b, a)) / others; };
  alone.resize(rows * columns);
  together.resize(rows * columns, rows * columns);
  for (Index i = 0; i < alone.size(); ++i) {
    alone[i] = affinity.concepts(matches[i].source, matches[i].target);
    for (const Match pin : pinned) alone[i] += joint(matches[i], pin);
    for (Index j = 0; j <= i; ++j) together(i, j) = together(j, i) = joint(matches[i], matches[j]);
  }
}

void OpenMatching::fill(const Assignment& assignment, Partners& partners) const {
  partners = fixed;
  for (Index r = 0; r < rows; ++r) {
    const auto [source, target] = matches[r * columns + assignment[r]];
    partners[source] = target;
  }
}

Mapping mapSystems(const Affinity& affinity, std::span<const int> pins, const Stated* stated) {
  OpenMatching open(affinity, pins);
  const Index targets = affinity.concepts.cols();
  Partners partners;
  if (stated != nullptr && stated->weight > 0 && !stated->alignment.matches().empty()) {
    open.stated = [&](const Assignment& assignment) {
      open.fill(assignment, partners);
      return stated->weight * stated->alignment.score(partners);
    };
  }
  // The search gives every concept on the shorter side a partner. Those that nothing speaks for
  // then part again.
  const auto settle = [&](const Assignment& assignment) {
    open.fill(assignment, partners);
    if (stated == nullptr) return;
    std::vector<uint8_t> held(pins.size());
    for (const int match : stated->alignment.matched(partners)) {
      for (const auto pair : stated->alignment.matches()[match].concepts) held[pair.source] = 1;
    }
    for (Index s = 0; s < std::ssize(pins); ++s) {
      if (pins[s] != kUnpinned || held[s] != 0 || partners[s] == kNoPartner) continue;
      if (stated->standsAlone(s, partners[s]) == 0) partners[s] = kNoPartner;
    }
  };
  std::vector<double> masses(affinity.concepts.size());
  double total = 0;
  const Visit tally = [&](const Assignment& assignment, float weight) {
    total += weight;
    settle(assignment);
    for (Index s = 0; s < std::ssize(pins); ++s) {
      if (partners[s] != kNoPartner) masses[s * targets + partners[s]] += weight;
    }
  };

  Assignment best;
  if (open.stated && !open.enumerable()) {
    best = searchStructure(open, *stated, tally);
  } else {
    best = bestAssignment(open);
    visitLikely(open, best, tally);
  }
  settle(best);
  Mapping mapping{partners, Matrix(std::ssize(pins), targets), open.enumerable()};
  for (Index i = 0; i < std::ssize(masses); ++i) {
    mapping.probabilities(i / targets, i % targets) = static_cast<float>(masses[i] / total);
  }
  return mapping;
}

std::vector<SharedRelation> sharedRelations(const System& source, const System& target,
                                            std::span<const int> partners) {
  std::vector<SharedRelation> shared;
  for (int i = 0; i < source.size(); ++i) {
    for (int j = 0; j < i; ++j) {
      if (partners[i] == kNoPartner || partners[j] == kNoPartner) continue;
      SharedRelation best{i, j, 0, 0};
      for (const auto& [first, second] : {std::pair{j, i}, {i, j}}) {
        const Index here = first * source.size() + second;
        const Index there = partners[first] * target.size() + partners[second];
        for (int k = 0; k < source.relations.cols(); ++k) {
          const float strength = std::sqrt(source.relations(here, k) * target.relations(there, k));
          if (strength > best.strength) best = {first, second, k, strength};
        }
      }
      if (best.strength > 0) shared.push_back(best);
    }
  }
  return shared;
}

}  // namespace relata
