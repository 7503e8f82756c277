#include "mapping/structure_search.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "common/random.h"

namespace relata {
namespace {

constexpr int kOpen = -1;
// Scores this close are taken as equal.
constexpr float kTie = 1e-3F;

// For each match of concepts, how alike their surroundings are, from 0 to 1: a soft form of colour
// refinement. Each round asks that every fact of either concept have a like one at the other, whose
// other concepts did well in the round before. In isomorphic systems the true matches lead.
Matrix likeSurroundings(const Alignment& alignment) {
  constexpr int kRounds = 4;
  const int targets = alignment.target.concepts;
  // Each concept's place in the facts that have a match at all.
  std::vector<float> degrees(alignment.source.concepts + targets);
  const size_t sourceFacts = alignment.source.facts.size();
  std::vector<float> best(sourceFacts + alignment.target.facts.size());
  for (const FactMatch& match : alignment.matches()) {
    for (const Match pair : match.concepts) {
      if (best[match.source] == 0) ++degrees[pair.source];
      if (best[sourceFacts + match.target] == 0) ++degrees[alignment.source.concepts + pair.target];
    }
    best[match.source] = best[sourceFacts + match.target] = 1;
  }
  Matrix alike = Matrix::Constant(alignment.source.concepts, targets, 1);
  for (int round = 0; round < kRounds; ++round) {
    const Matrix before = alike;
    float highest = kTie;
    for (int at = 0; at < alike.size(); ++at) {
      const Match pair{at / targets, at % targets};
      std::ranges::fill(best, 0.F);
      std::array<float, 2> sums{};
      for (const int index : alignment.needing(pair)) {
        const FactMatch& match = alignment.matches()[index];
        float least = 1;
        for (const Match other : match.concepts) {
          least = std::min(least, before(other.source, other.target));
        }
        const float value = (kShape + std::max(match.likeness, 0.F)) * (0.2F + least);
        for (const int side : {0, 1}) {
          float& held = best[side == 0 ? match.source : sourceFacts + match.target];
          sums[side] += std::max(value - held, 0.F);
          held = std::max(held, value);
        }
      }
      const float degree =
          std::max(degrees[pair.source], degrees[alignment.source.concepts + pair.target]);
      alike(pair.source, pair.target) = std::min(sums[0], sums[1]) / std::max(degree, 1.F);
      highest = std::max(highest, alike(pair.source, pair.target));
    }
    alike /= highest;
  }
  return alike;
}

class Grower {
 public:
  Grower(const OpenMatching& open, const Stated& stated)
      : open_(open), stated_(stated), start_(open.alone) {
    const Matrix alike = likeSurroundings(stated.alignment);
    places_.assign(alike.size(), kOpen);
    for (int i = 0; i < start_.size(); ++i) {
      start_[i] += stated.weight * alike(open.matches[i].source, open.matches[i].target);
      placeOf(open.matches[i]) = i;
    }
  }

  // Gives the open rows their columns, always taking the match with the most votes next. `noise`
  // blurs the votes, in units of one matched fact.
  void complete(Assignment& assignment, float noise, Random& random) {
    votes_ = start_;
    for (float& vote : votes_) vote += noise * stated_.weight * random.uniform();
    partners_.assign(open_.fixed.size(), kNoPartner);
    taken_.assign(open_.columns, 0);
    for (int s = 0; s < std::ssize(partners_); ++s) {
      if (open_.fixed[s] != kNoPartner) vote({s, open_.fixed[s]});
    }
    for (Index r = 0; r < open_.rows; ++r) {
      if (assignment[r] != kOpen) choose(r, assignment[r]);
    }
    for (auto left = std::ranges::count(assignment, kOpen); left > 0; --left) {
      Index best = kOpen;
      for (Index r = 0; r < open_.rows; ++r) {
        if (assignment[r] != kOpen) continue;
        for (Index c = 0, i = r * open_.columns; c < open_.columns; ++c, ++i) {
          if (taken_[c] == 0 && (best == kOpen || votes_[i] > votes_[best])) best = i;
        }
      }
      const Index row = best / open_.columns;
      choose(row, assignment[row] = static_cast<int>(best % open_.columns));
    }
  }

 private:
  int& placeOf(Match match) {
    return places_[match.source * stated_.alignment.target.concepts + match.target];
  }

  void choose(Index row, int column) {
    const Index match = row * open_.columns + column;
    taken_[column] = 1;
    votes_ += open_.together.row(match).transpose();
    vote(open_.matches[match]);
  }

  void vote(Match chosen) {
    partners_[chosen.source] = chosen.target;
    for (const int index : stated_.alignment.needing(chosen)) {
      const FactMatch& match = stated_.alignment.matches()[index];
      float missing = 0;
      bool possible = true;
      for (const auto [source, target] : match.concepts) {
        if (partners_[source] == kNoPartner) ++missing;
        possible = possible && (partners_[source] == kNoPartner || partners_[source] == target);
      }
      if (!possible || missing == 0) continue;
      for (const Match needed : match.concepts) {
        const int place = placeOf(needed);
        if (place != kOpen) votes_[place] += stated_.weight * match.own / (missing * missing);
      }
    }
  }

  const OpenMatching& open_;
  const Stated& stated_;
  Vector start_;
  Vector votes_;
  // For each source × target, its index among the open matches.
  std::vector<int> places_;
  Partners partners_;
  std::vector<int> taken_;
};

struct Found {
  Assignment assignment;
  float score = -std::numeric_limits<float>::infinity();
};

// Gives `row` the column, and its own to the row that had it.
Found exchanged(const Matching& open, Found found, Index row, int column) {
  std::ranges::replace(found.assignment, column, int{found.assignment[row]});
  found.assignment[row] = column;
  found.score = open.score(found.assignment);
  return found;
}

// Makes exchanges until none helps. Returns, as row · columns + column, those that cost little.
std::vector<int> climb(const Matching& open, Found& found) {
  constexpr float kHopeless = 8;
  std::vector<int> cheap;
  for (bool improved = true; improved;) {
    improved = false;
    cheap.clear();
    for (int move = 0; move < open.rows * open.columns; ++move) {
      const Index row = move / open.columns;
      const int column = static_cast<int>(move % open.columns);
      if (std::ranges::find(found.assignment, column) <= found.assignment.begin() + row) continue;
      Found next = exchanged(open, found, row, column);
      if (next.score > found.score - kHopeless) cheap.push_back(move);
      if (next.score <= found.score + kTie) continue;
      found = std::move(next);
      improved = true;
    }
  }
  return cheap;
}

// Between unrelated systems the votes say little, and a higher peak may lie a few exchanges away.
// So this jumps and climbs again, as often as the size allows.
Found hop(const Matching& open, Found best, Random& random) {
  constexpr Index kEffort = 1'500'000;
  constexpr Index kMostHops = 250;
  const Index moves = open.rows * open.columns;
  Found here = best;
  for (Index left = std::min(kEffort / (moves * moves), kMostHops); left > 0; --left) {
    Found next = here;
    for (int jumps = 2 + random.below(3); jumps > 0; --jumps) {
      const int row = random.below(open.rows);
      next = exchanged(open, next, row, random.below(open.columns));
    }
    climb(open, next);
    // Now and then it goes on from a lower peak.
    if (next.score > here.score - kTie || random.below(4) == 0) here = std::move(next);
    if (here.score > best.score + kTie) best = here;
  }
  return best;
}

// A Markov chain around one peak, by Barker's rule. Its moves exchange the places that the cheap
// exchanges do, so each is its own inverse.
void sampleAround(const Matching& open, Found found, const std::vector<int>& cheap, float weight,
                  Random& random, const Visit& visit) {
  constexpr int kMostScored = 2500;
  const int sweeps =
      cheap.empty() ? 1 : std::clamp(kMostScored / static_cast<int>(cheap.size()), 4, 200);
  // The rows' columns, then the unused ones.
  std::vector<int> columns = found.assignment;
  for (int column = 0; column < open.columns; ++column) {
    if (std::ranges::find(columns, column) == columns.end()) columns.push_back(column);
  }
  const std::vector<int> start = columns;
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (const int move : cheap) {
      const Index row = move / open.columns;
      const auto other = std::ranges::find(start, move % open.columns) - start.begin();
      Found next = exchanged(open, found, row, columns[other]);
      if (random.uniform() >= sigmoid(next.score - found.score)) continue;
      found = std::move(next);
      std::swap(columns[row], columns[other]);
    }
    visit(found.assignment, weight / static_cast<float>(sweeps));
  }
}

}  // namespace

Assignment searchStructure(const OpenMatching& open, const Stated& stated, const Visit& visit) {
  constexpr int kRuns = 10;
  constexpr int kRegrowths = 24;
  // Peaks this far below the best are not worth climbing, in matched facts.
  constexpr float kWithinReach = 2;
  Random random(1);
  Grower grower(open, stated);
  std::vector<Found> peaks(kRuns);
  float highest = peaks[0].score;
  for (int run = 0; run < kRuns; ++run) {
    Found& peak = peaks[run];
    for (int step = 0; step < kRegrowths; ++step) {
      // A run starts afresh a few times, and then regrows a random part of its best.
      Assignment next(open.rows, kOpen);
      const float kept = step < 3 ? 0 : 0.7F * random.uniform();
      for (Index r = 0; r < open.rows; ++r) {
        if (random.uniform() < kept) next[r] = peak.assignment[r];
      }
      if (step < 3 && run > 1) next[random.below(open.rows)] = random.below(open.columns);
      grower.complete(next, run + step == 0 ? 0 : random.uniform() * random.uniform(), random);
      const float score = open.score(next);
      if (score > peak.score - kTie) peak = {std::move(next), score};
    }
    highest = std::max(highest, peak.score);
  }

  Found& leader = *std::ranges::find(peaks, highest, &Found::score);
  Partners partners;
  open.fill(leader.assignment, partners);
  const Alignment& alignment = stated.alignment;
  const size_t most = std::min(alignment.source.facts.size(), alignment.target.facts.size());
  if (alignment.matched(partners).size() < most) leader = hop(open, leader, random);

  const float least = leader.score - kWithinReach * stated.weight;
  std::vector<std::vector<int>> cheap(kRuns);
  const auto repeats = [&](int run) {
    const auto same = [&](const Found& other) { return other.assignment == peaks[run].assignment; };
    return std::any_of(peaks.begin(), peaks.begin() + run, same);
  };
  int best = 0;
  for (int run = 0; run < kRuns; ++run) {
    if (peaks[run].score >= least && !repeats(run)) cheap[run] = climb(open, peaks[run]);
    if (peaks[run].score > peaks[best].score) best = run;
  }
  for (int run = 0; run < kRuns; ++run) {
    const float weight = std::exp(peaks[run].score - peaks[best].score);
    if (run != best && (weight < 0.01F || peaks[run].score < least || repeats(run))) continue;
    sampleAround(open, peaks[run], cheap[run], weight, random, visit);
  }
  return peaks[best].assignment;
}

}  // namespace relata
