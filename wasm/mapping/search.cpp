#include "mapping/search.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "common/random.h"

namespace relata {
namespace {

// 9! fits.
constexpr double kMostEnumerated = 400'000;
// 7!, as each assignment's facts must be matched.
constexpr double kMostEnumeratedWithFacts = 5'040;
constexpr uint64_t kSeed = 1;
constexpr int kChains = 12;

// Calls `reached` with every assignment and its score, in lexicographic order.
class Enumeration {
 public:
  Enumeration(const Matching& matching, const Visit& reached)
      : matching_(matching), reached_(reached), chosen_(matching.rows), taken_(matching.columns) {}

  // NOLINTNEXTLINE(misc-no-recursion): at most nine deep.
  void extend(Index row, float score) {
    if (row == matching_.rows) {
      reached_(chosen_, score + (matching_.stated ? matching_.stated(chosen_) : 0));
      return;
    }
    const Index columns = matching_.columns;
    for (int column = 0; column < columns; ++column) {
      if (taken_[column] != 0) continue;
      const Index match = row * columns + column;
      float gain = matching_.alone[match];
      for (Index r = 0; r < row; ++r) gain += matching_.together(match, r * columns + chosen_[r]);
      chosen_[row] = column;
      taken_[column] = 1;
      extend(row + 1, score + gain);
      taken_[column] = 0;
    }
  }

 private:
  const Matching& matching_;
  const Visit& reached_;
  Assignment chosen_;
  std::vector<int> taken_;
};

// A Markov chain over assignments, whose move exchanges two rows' columns.
class Chain {
 public:
  Chain(const Matching& matching, const Assignment& start, Random& random)
      : matching_(matching), random_(random), columns_(matching.columns), gains_(matching.alone) {
    std::iota(columns_.begin(), columns_.end(), 0);
    for (Index row = 0; row < matching.rows; ++row) {
      std::swap(columns_[row], *std::ranges::find(columns_, start[row]));
      include(match(row, row), 1);
    }
  }

  Assignment assignment() const { return {columns_.begin(), columns_.begin() + matching_.rows}; }

  // Offers each exchange once. Barker's rule, which takes one with probability
  // sigmoid(change / temperature), leaves exp(score / temperature) stationary; unlike
  // Metropolis's it does not cycle among ties.
  void sweep(float temperature) {
    // Beyond this the probability is below 1e-5.
    constexpr float kHopeless = -12;
    for (Index r = 0; r < matching_.rows; ++r) {
      for (Index s = r + 1; s < matching_.columns; ++s) {
        const float logit = change(r, s) / temperature;
        if (logit > kHopeless && random_.uniform() * (1 + std::exp(-logit)) < 1) exchange(r, s);
      }
    }
  }

 private:
  // The match of `row` with the column that `holder` has.
  Index match(Index row, Index holder) const { return row * matching_.columns + columns_[holder]; }

  float change(Index r, Index s) const {
    const float own = gains_[match(r, s)] - gains_[match(r, r)];
    if (s >= matching_.rows) return own;
    // The two old matches' gains each count what they add together; the new ones' do not.
    return own + gains_[match(s, r)] - gains_[match(s, s)] +
           matching_.together(match(r, r), match(s, s)) +
           matching_.together(match(r, s), match(s, r));
  }

  void exchange(Index r, Index s) {
    for (const float sign : {-1.F, 1.F}) {
      include(match(r, r), sign);
      if (s < matching_.rows) include(match(s, s), sign);
      if (sign < 0) std::swap(columns_[r], columns_[s]);
    }
  }

  void include(Index match, float sign) {
    gains_ += sign * matching_.together.row(match).transpose();
  }

  const Matching& matching_;
  Random& random_;
  // The rows' columns, then the unused ones.
  std::vector<int> columns_;
  // What each match adds, given the present ones.
  Vector gains_;
};

}  // namespace

float Matching::score(const Assignment& assignment) const {
  float total = stated ? stated(assignment) : 0;
  for (Index r = 0; r < rows; ++r) {
    const Index match = r * columns + assignment[r];
    total += alone[match];
    for (Index s = 0; s < r; ++s) total += together(match, s * columns + assignment[s]);
  }
  return total;
}

bool Matching::enumerable() const {
  double count = 1;
  for (Index r = 0; r < rows; ++r) count *= static_cast<double>(columns - r);
  return count <= (stated ? kMostEnumeratedWithFacts : kMostEnumerated);
}

Assignment anneal(const Matching& matching) {
  // Scores are log odds. The temperature falls from 2 to 0.04.
  constexpr int kSweeps = 200;
  constexpr float kCooling = 0.98F;
  Random random(kSeed);
  Assignment best(matching.rows);
  std::iota(best.begin(), best.end(), 0);
  float highest = matching.score(best);
  for (int run = 0; run < kChains; ++run) {
    Chain chain(matching, best, random);
    // So hot that the chain forgets where it began.
    chain.sweep(100);
    float temperature = 2;
    for (int sweep = 0; sweep < kSweeps; ++sweep, temperature *= kCooling) {
      chain.sweep(temperature);
      Assignment found = chain.assignment();
      if (const float score = matching.score(found); score > highest) {
        highest = score;
        best = std::move(found);
      }
    }
  }
  return best;
}

Assignment bestAssignment(const Matching& matching) {
  if (!matching.enumerable()) return anneal(matching);
  Assignment best;
  float highest = -std::numeric_limits<float>::infinity();
  const Visit keep = [&](const Assignment& assignment, float score) {
    if (score <= highest) return;
    highest = score;
    best = assignment;
  };
  Enumeration(matching, keep).extend(0, 0);
  return best;
}

void sample(const Matching& matching, const Assignment& start, const Visit& visit) {
  constexpr int kBurnIn = 20;
  constexpr int kSamples = 250;
  Random random(kSeed);
  for (int run = 0; run < kChains; ++run) {
    Chain chain(matching, start, random);
    // Warmth lets a chain reach likely assignments that no single exchange leads to.
    for (int sweep = 0; sweep < kBurnIn; ++sweep) chain.sweep(sweep < kBurnIn / 4 ? 2 : 1);
    for (int sweep = 0; sweep < kSamples; ++sweep) {
      chain.sweep(1);
      visit(chain.assignment(), 1);
    }
  }
}

void visitLikely(const Matching& matching, const Assignment& best, const Visit& visit) {
  if (!matching.enumerable()) {
    sample(matching, best, visit);
    return;
  }
  // All the assignments this far below the best weigh less than 0.001 together.
  constexpr float kNegligible = -20;
  const float highest = matching.score(best);
  const Visit weigh = [&](const Assignment& assignment, float score) {
    if (score - highest > kNegligible) visit(assignment, std::exp(score - highest));
  };
  Enumeration(matching, weigh).extend(0, 0);
}

}  // namespace relata
