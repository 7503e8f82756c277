#include "mapping/inference.h"

#include <algorithm>

namespace relata {
namespace {

// A weaker match has only the shape in common. It helps to align, but the fact is not shared.
constexpr float kLeastShared = 0.35F;
// So that a fact with any match has some strength.
constexpr float kLeastLikeness = 0.001F;

// For each source fact, its match's strength; 0 without one, and negative if the target denies it.
std::vector<SharedFact> strengthsOf(const Alignment& alignment, const Partners& partners) {
  // The share of doubt that is left under a matched fact, and when the relations match elsewhere
  // too.
  constexpr float kDoubtInside = 0.5F;
  constexpr float kDoubtRepeated = 0.7F;
  // Facts whose arguments match are this much likelier to mean the same than any two are.
  constexpr float kOddsInPlace = 3;
  std::vector<SharedFact> found(alignment.source.facts.size());
  const std::vector<int>& matched = alignment.matched(partners);
  for (const int index : matched) {
    const FactMatch& match = alignment.matches()[index];
    bool inside = !match.parts.empty();
    bool repeated = false;
    for (const int each : matched) {
      const FactMatch& other = alignment.matches()[each];
      inside = inside || std::ranges::find(other.parts, index) != other.parts.end();
      repeated = repeated ||
                 (each != index && alignment.relationsOf(other) == alignment.relationsOf(match));
    }
    const float likeness = std::max(match.likeness, kLeastLikeness);
    const float doubt = (1 - likeness) / (1 + (kOddsInPlace - 1) * likeness) *
                        (inside ? kDoubtInside : 1) * (repeated ? kDoubtRepeated : 1);
    found[match.source] = {match, match.likeness < -kLeastShared ? -1 : 1 - doubt};
  }
  // What is said of a denied fact falls with it.
  for (size_t f = 0; f < found.size(); ++f) {
    for (const int argument : alignment.source.facts[f].arguments) {
      if (argument < 0 && found[~argument].strength < 0) found[f].strength = -1;
    }
  }
  return found;
}

// 1 for a shared fact. Any other gets a share from each fact that it is an argument with, and from
// its own arguments. Shares combine as independent chances.
std::vector<float> tiesOf(const std::vector<Fact>& facts, const std::vector<SharedFact>& found) {
  constexpr int kSteps = 3;
  // From a cause to its effect, from an effect to its cause, and from a part to the whole.
  constexpr float kForward = 0.8F;
  constexpr float kBackward = 0.7F;
  constexpr float kUpward = 0.6F;
  // A fact that is matched only in shape passes on less than a shared one, and an inferred one
  // less.
  constexpr float kLoose = 0.7F;
  constexpr float kHearsay = 0.6F;
  std::vector<float> ties(facts.size());
  for (int step = 0; step < kSteps; ++step) {
    const auto passed = [&](int f) {
      if (found[f].strength >= kLeastShared) return 1.F;
      return found[f].strength > 0 ? kLoose : kHearsay * ties[f];
    };
    std::vector<float> doubts(facts.size(), 1);
    for (size_t f = 0; f < facts.size(); ++f) {
      const std::vector<int>& arguments = facts[f].arguments;
      for (size_t k = 0; k < arguments.size(); ++k) {
        if (arguments[k] >= 0) continue;
        const float given = passed(~arguments[k]);
        doubts[f] -= kUpward * given / static_cast<float>(arguments.size());
        for (size_t l = 0; l < arguments.size(); ++l) {
          if (l == k || arguments[l] >= 0) continue;
          doubts[~arguments[l]] *= 1 - (l > k ? kForward : kBackward) * given;
        }
      }
    }
    for (size_t f = 0; f < facts.size(); ++f) ties[f] = 1 - doubts[f];
  }
  return ties;
}

}  // namespace

Projection project(const Alignment& alignment, const Mapping& mapping) {
  constexpr float kMissing = 0.3F;
  // Properties are seldom carried over unless something hangs on them.
  constexpr float kUntiedProperty = 0.2F;
  constexpr float kUntied = 0.35F;
  constexpr float kTied = 0.6F;
  constexpr float kSurelyShared = 0.7F;
  constexpr float kCloselyTied = 0.65F;
  const std::vector<Fact>& facts = alignment.source.facts;
  const std::vector<SharedFact> found = strengthsOf(alignment, mapping.partners);
  const std::vector<float> ties = tiesOf(facts, found);
  // The facts that a matched fact is about, or that are themselves about facts.
  std::vector<int> inside(facts.size());
  for (size_t f = 0; f < facts.size(); ++f) {
    for (const int argument : facts[f].arguments) {
      if (argument >= 0) continue;
      inside[f] = 1;
      if (found[f].strength > 0) inside[~argument] = 1;
    }
  }
  Projection projection;
  std::vector<float> groundings(facts.size());
  std::vector<int> anchors(facts.size());
  for (int f = 0; f < std::ssize(facts); ++f) {
    const auto arity = static_cast<float>(facts[f].arguments.size());
    for (const int argument : facts[f].arguments) {
      if (argument < 0) {
        groundings[f] += groundings[~argument] / arity;
        anchors[f] += anchors[~argument];
      } else if (const int partner = mapping.partners[argument]; partner != kNoPartner) {
        groundings[f] += std::max(mapping.probabilities(argument, partner), kMissing) / arity;
        ++anchors[f];
      } else {
        groundings[f] += kMissing / arity;
      }
    }
    const float strength = found[f].strength;
    // Where much hangs on a fact, a doubtful match may be only a bystander with the same arguments.
    const bool doubtful = strength < kSurelyShared && ties[f] >= kCloselyTied && !inside[f];
    if (strength >= kLeastShared && !doubtful) {
      projection.shared.push_back(found[f]);
    } else if (strength >= 0 && facts[f].asserted && (anchors[f] > 0 || ties[f] > 0)) {
      const float base = arity == 1 ? kUntiedProperty : kUntied;
      // The target may have it already, in other words.
      const float news = strength > 0 ? 0.7F * (1 - strength) : 1;
      projection.inferences.push_back(
          {f, groundings[f] * groundings[f] * (base + kTied * ties[f]) * news});
    }
  }
  return projection;
}

}  // namespace relata
