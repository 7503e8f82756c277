#include "mapping/quality.h"

#include <algorithm>
#include <cmath>

namespace relata {
namespace {

float meanOver(float sum, Index count) { return count > 0 ? sum / static_cast<float>(count) : 0; }

Vector meanOfPairs(const Matrix& pairs, Index size) {
  return transposedTimes(pairs, Vector::Constant(pairs.rows(), meanOver(1, size * (size - 1))));
}

// Either system may be the weak one.
void addBonds(std::vector<float>& signs, const float* source, const float* target) {
  for (int bond = 0; bond < kBonds; ++bond) {
    signs.push_back(std::min(source[bond], target[bond]));
    signs.push_back(std::max(source[bond], target[bond]));
  }
}

}  // namespace

std::vector<float> coherenceSigns(const System& system) {
  const Index size = system.size();
  if (size < 2) return {};
  std::vector<float> signs{1};
  for (int bond = 0; bond < kBonds; ++bond) {
    float all = 0;
    float weaker = 0;
    for (Index i = 0; i < size; ++i) {
      const float value = system.bonds(i, bond);
      Index rank = 0;
      for (Index j = 0; j < size; ++j) {
        if (std::pair{system.bonds(j, bond), j} < std::pair{value, i}) ++rank;
      }
      all += value;
      if (rank < (size + 1) / 2) weaker += value;
    }
    signs.push_back(meanOver(all, size));
    signs.push_back(meanOver(weaker, (size + 1) / 2));
  }
  return signs;
}

std::vector<float> matchSigns(const System& source, const System& target, const Affinity& affinity,
                              const Partners& partners, int matched) {
  const int partner = partners[matched];
  float together = 0;
  Index others = 0;
  for (int s = 0; s < source.size(); ++s) {
    if (s == matched || partners[s] == kNoPartner) continue;
    together += affinity.pairs(matched * source.size() + s, partner * target.size() + partners[s]) +
                affinity.pairs(s * source.size() + matched, partners[s] * target.size() + partner);
    ++others;
  }
  if (others < 2) return {};
  std::vector<float> signs{1, affinity.concepts(matched, partner), affinity.concepts.mean(),
                           meanOver(together, others)};
  addBonds(signs, &source.bonds(matched, 0), &target.bonds(partner, 0));
  return signs;
}

std::vector<float> listSigns(const Pack& pack, const System& source, const System& target,
                             const Partners& partners, std::span<const float> weights) {
  std::vector<Match> matches;
  for (int s = 0; s < source.size(); ++s) {
    if (partners[s] != kNoPartner) matches.push_back({s, partners[s]});
  }
  const Index count = std::ssize(matches);
  if (count == 0) return {};
  // Nothing is fitted on fewer than three matches.
  std::vector<float> signs{1, meanOver(4, std::max<Index>(count, 3))};
  const auto coherence = [](const System& system) {
    return transposedTimes(system.bonds,
                           Vector::Constant(system.size(), meanOver(1, system.size())));
  };
  addBonds(signs, coherence(source).data(), coherence(target).data());
  for (int feature = 0; feature < kMappingFeatures; ++feature) {
    const Matrix& here = source.descriptions[feature];
    const Matrix& there = target.descriptions[feature];
    float matched = 0;
    float chance = 0;
    if (weights[feature] != 0 && feature < kConceptFeatures) {
      const Matrix values = compareBy(pack, source, target, feature);
      if (values.size() > 0) {
        for (const auto [s, t] : matches) matched += meanOver(values(s, t), count);
        chance = values.mean();
      }
    } else if (weights[feature] != 0 && here.size() > 0) {
      for (const auto [a, c] : matches) {
        for (const auto [b, d] : matches) {
          matched += here.row(a * source.size() + b).dot(there.row(c * target.size() + d));
        }
      }
      matched = meanOver(matched, count * (count - 1));
      chance = meanOfPairs(here, source.size()).dot(meanOfPairs(there, target.size()));
    }
    signs.push_back(matched);
    signs.push_back(chance);
  }
  return signs;
}

std::vector<float> factSigns(const Alignment& alignment, const Partners& partners) {
  // The 1 makes a few matched facts weaker evidence than many.
  const float size =
      1 +
      std::sqrt(static_cast<float>(alignment.source.facts.size() * alignment.target.facts.size()));
  std::vector<float> signs{1, 0, 0};
  for (const int index : alignment.matched(partners)) {
    const FactMatch& match = alignment.matches()[index];
    signs[1] += 1 / size;
    // Any two stories have causes, so a fact about facts is no more alike than its parts.
    float likeness = match.likeness;
    for (const int part : match.parts) {
      likeness = std::min(likeness, alignment.matches()[part].likeness);
    }
    signs[2] += likeness / size;
  }
  return signs;
}

float logOdds(std::span<const float> signs, std::span<const float> weights) {
  float sum = 0;
  for (size_t i = 0; i < std::min(signs.size(), weights.size()); ++i) sum += signs[i] * weights[i];
  return sum;
}

}  // namespace relata
