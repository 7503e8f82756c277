#pragma once

// The signs that tell a real analogy from two systems paired by chance. Each list begins with 1.

#include "mapping/evidence.h"
#include "mapping/structure.h"

namespace relata {

// The size of the mapping, the coherence of both systems, and for each feature that has a weight,
// its mean over the matches and its mean over all that could have been made.
std::vector<float> listSigns(const Pack& pack, const System& source, const System& target,
                             const Partners& partners, std::span<const float> weights);

// That a list is a system at all: each Bond's mean, and its mean over the weaker half of the list.
// Empty for a single concept.
std::vector<float> coherenceSigns(const System& system);

// That one source concept's match is meant, and not two strays left over: its affinities, and how
// well each fits its own system. Empty with fewer than three matches, where none stands out.
std::vector<float> matchSigns(const System& source, const System& target, const Affinity& affinity,
                              const Partners& partners, int matched);

// The share of the facts that are matched: at all, and weighed by their relations' likeness.
std::vector<float> factSigns(const Alignment& alignment, const Partners& partners);

// A missing sign or weight counts as zero.
float logOdds(std::span<const float> signs, std::span<const float> weights);

}  // namespace relata
