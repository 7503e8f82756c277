#include "mapping/mapping.h"

#include <algorithm>
#include <cmath>

namespace relata {

OpenMatching::OpenMatching(const Affinity& affinity, std::span<const int> pins) {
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

Mapping mapSystems(const Affinity& affinity, std::span<const int> pins) {
  const OpenMatching open(affinity, pins);
  const Assignment best = bestAssignment(open);
  std::vector<double> masses(open.matches.size());
  double total = 0;
  visitLikely(open, best, [&](const Assignment& assignment, float weight) {
    total += weight;
    for (Index r = 0; r < open.rows; ++r) masses[r * open.columns + assignment[r]] += weight;
  });

  Mapping mapping{{}, Matrix::Zero(std::ssize(pins), affinity.concepts.cols()), open.enumerable()};
  for (Index source = 0; source < std::ssize(pins); ++source) {
    mapping.partners.push_back(std::max(pins[source], kNoPartner));
    if (pins[source] >= 0) mapping.probabilities(source, pins[source]) = 1;
  }
  for (Index i = 0; i < std::ssize(masses); ++i) {
    const auto [source, target] = open.matches[i];
    mapping.probabilities(source, target) = static_cast<float>(masses[i] / total);
    if (best[i / open.columns] == i % open.columns) mapping.partners[source] = target;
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
