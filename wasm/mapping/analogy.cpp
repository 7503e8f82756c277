#include "mapping/analogy.h"

#include <algorithm>
#include <cmath>

#include "mapping/quality.h"

namespace relata {
namespace {

// A fully matched fact, in log odds, when only structure counts.
constexpr float kFactWeight = 11;
// About how far one word stands above the rest in its affinity with itself.
constexpr float kSameName = 9;

Matrix relationLikeness(const Pack& pack, PairEvidence mapsBy, const Named& source,
                        const Named& target, std::span<const float> weights) {
  // For relations with no known meaning: if either has a namesake to match, and if neither has.
  constexpr float kSpokenFor = 0.02F;
  constexpr float kUnknown = 0.4F;
  // Only one name means just the same as another.
  constexpr float kMostAlike = 0.9F;
  const Matrix signs = relationSigns(pack, mapsBy, source.terms, target.terms);
  const Index known = std::ssize(target.terms);
  Matrix likeness(source.names.size(), target.names.size());
  for (Index i = 0; i < likeness.rows(); ++i) {
    for (Index j = 0; j < likeness.cols(); ++j) {
      const int here = source.names[i];
      const int there = target.names[j];
      float& value = likeness(i, j);
      if (here / 2 == there / 2) {
        value = 1;
      } else if (i < std::ssize(source.terms) && j < known) {
        value = kMostAlike * sigmoid(logOdds({&signs(i * known + j, 0), weights.size()}, weights));
      } else {
        const auto namesakes =
            std::ranges::count(target.names, here) + std::ranges::count(source.names, there);
        value = namesakes > 0 ? kSpokenFor : kUnknown;
      }
      if (here % 2 != there % 2) value = -value;
    }
  }
  return likeness;
}

// For each concept, 1 if a fact names it.
std::vector<int> statedOf(const Analog& analog) {
  std::vector<int> stated(analog.concepts.names.size());
  for (const Fact& fact : analog.facts) {
    for (const int argument : fact.arguments) {
      if (argument >= 0) stated[argument] = 1;
    }
  }
  return stated;
}

// What the words say of all the concepts, the unknown included, as far as it is to count beside the
// facts. Also fills `standsAlone`.
Affinity besideFacts(const Affinity& known, const Analog& source, const Analog& target,
                     float structure, Matrix& standsAlone) {
  const std::vector<int> sources = statedOf(source);
  const std::vector<int> targets = statedOf(target);
  const Index rows = std::ssize(sources);
  const Index columns = std::ssize(targets);
  const Index knownRows = known.concepts.rows();
  const Index knownColumns = known.concepts.cols();
  const auto shareOf = [&](Index s, Index t) {
    return sources[s] + targets[t] > 0 ? 1 - structure : 1;
  };
  // An unknown word is as good a match as the average one.
  const float usual = known.concepts.size() > 0 ? known.concepts.mean() : 0;
  Affinity all{Matrix::Zero(rows, columns), Matrix::Zero(rows * rows, columns * columns)};
  standsAlone = all.concepts;
  for (Index s = 0; s < rows; ++s) {
    for (Index t = 0; t < columns; ++t) {
      const bool isKnown = s < knownRows && t < knownColumns;
      const bool same = source.concepts.names[s] == target.concepts.names[t];
      const float lead = isKnown ? known.concepts(s, t) - usual : same ? kSameName : 0;
      all.concepts(s, t) = shareOf(s, t) * lead;
      // Where both have facts and none match, the words must outweigh that.
      const bool stands =
          sources[s] * targets[t] == 0 || structure == 0 || all.concepts(s, t) > structure;
      standsAlone(s, t) = (isKnown || same) && stands ? 1 : 0;
    }
  }
  for (Index p = 0; p < known.pairs.rows(); ++p) {
    for (Index q = 0; q < known.pairs.cols(); ++q) {
      const Index a = p / knownRows;
      const Index b = p % knownRows;
      const Index c = q / knownColumns;
      const Index d = q % knownColumns;
      all.pairs(a * rows + b, c * columns + d) =
          std::sqrt(shareOf(a, c) * shareOf(b, d)) * known.pairs(p, q);
    }
  }
  return all;
}

// The share of the concepts that facts name, on the side where it is less.
float statedShare(const Analog& source, const Analog& target) {
  float share = 1;
  for (const Analog* analog : {&source, &target}) {
    const std::vector<int> stated = statedOf(*analog);
    share = std::min(share, static_cast<float>(std::ranges::count(stated, 1)) /
                                static_cast<float>(stated.size()));
  }
  return share;
}

}  // namespace

Matrix relationSigns(const Pack& pack, PairEvidence mapsBy, std::span<const Term> source,
                     std::span<const Term> target) {
  const System here(pack, mapsBy, source, false);
  const System there(pack, mapsBy, target, false);
  Matrix signs = Matrix::Zero(here.size() * there.size(), 1 + kWordFeatures);
  for (Index row = 0; row < signs.rows(); ++row) signs(row, 0) = 1;
  for (int feature = 0; feature < kWordFeatures; ++feature) {
    const Matrix values = compareBy(pack, here, there, feature);
    for (Index row = 0; row < values.size(); ++row) signs(row, 1 + feature) = values.data()[row];
  }
  return signs;
}

Analogy findAnalogy(const Pack& pack, PairEvidence mapsBy, const Analog& source,
                    const Analog& target, std::span<const int> pins, float structure,
                    const MappingWeights& weights) {
  // People mostly compare systems that they have some reason to.
  constexpr float kPriorOdds = 3;
  // And seldom put a stray concept in both lists.
  constexpr float kOddsOfBelonging = 50;
  System here(pack, mapsBy, source.concepts.terms);
  System there(pack, mapsBy, target.concepts.terms);
  if (here.size() > 0 && there.size() > 0) {
    const Precedents precedents(*pack.lexicon, weights.precedents);
    here.recall(precedents);
    there.recall(precedents);
  }
  const Affinity words = compareSystems(pack, here, there, weights.features);
  const Structure from{static_cast<int>(source.concepts.names.size()), source.facts};
  const Structure onto{static_cast<int>(target.concepts.names.size()), target.facts};
  const Alignment alignment(
      from, onto,
      relationLikeness(pack, mapsBy, source.relations, target.relations, weights.relations));
  const float share = statedShare(source, target);

  const bool listsAlone = source.facts.empty() && target.facts.empty();
  const auto mapAt = [&](float setting) {
    // The cube puts the point where a cross-mapping flips near the middle of the range.
    Stated stated{alignment, kFactWeight * setting * setting * setting, {}};
    return mapSystems(besideFacts(words, source, target, setting, stated.standsAlone), pins,
                      &stated);
  };

  Analogy analogy;
  // Facts on one side alone match nothing, and the words must decide.
  Mapping& mapping = analogy.mapping =
      listsAlone ? mapSystems(words, pins) : mapAt(share > 0 ? structure : 0);
  Partners known(mapping.partners.begin(), mapping.partners.begin() + here.size());
  std::ranges::replace_if(known, [&](int partner) { return partner >= there.size(); }, kNoPartner);
  if (share < 1) analogy.listSigns = listSigns(pack, here, there, known, weights.features);
  if (share > 0) {
    // The systems are as analogous as they were, when the mapping is made to heed the surface.
    analogy.factSigns =
        factSigns(alignment, structure < kDefaultStructure ? mapAt(kDefaultStructure).partners
                                                           : mapping.partners);
  }
  // Two lists are analogous only if each is a system.
  float coherent = 1;
  for (const System* system : {&here, &there}) {
    const auto& signs = analogy.coherenceSigns.emplace_back(coherenceSigns(*system));
    coherent = std::min(coherent, sigmoid(logOdds(signs, weights.coherence)));
    // One concept has no relations to share, so its match is at best an even bet.
    if (listsAlone && system->size() < 2) coherent = std::min(coherent, 1 / (1 + kPriorOdds));
  }
  const float byLists = std::clamp(
      coherent * sigmoid(logOdds(analogy.listSigns, weights.listQuality)), 1e-6F, 1 - 1e-6F);
  const float odds = share * logOdds(analogy.factSigns, weights.factQuality) +
                     (1 - share) * std::log(byLists / (1 - byLists));
  const bool matched = std::ranges::count(mapping.partners, kNoPartner) < from.concepts;
  analogy.quality = matched ? sigmoid(odds) : 0;

  analogy.projection = project(alignment, mapping);
  const float trust = sigmoid(odds + std::log(kPriorOdds));
  for (Inference& inference : analogy.projection.inferences) inference.support *= trust;
  analogy.matchSigns.resize(from.concepts);
  for (int s = 0; s < from.concepts; ++s) {
    if (pins[s] != kUnpinned) continue;
    for (int t = 0; t < onto.concepts; ++t) mapping.probabilities(s, t) *= trust;
    if (!listsAlone || known[s] == kNoPartner) continue;
    const auto& signs = analogy.matchSigns[s] = matchSigns(here, there, words, known, s);
    if (signs.empty()) continue;
    const float meant = sigmoid(logOdds(signs, weights.belonging) + std::log(kOddsOfBelonging));
    mapping.probabilities(s, known[s]) *= meant;
    if (meant < 0.5F) mapping.partners[s] = kNoPartner;
  }
  analogy.relations = sharedRelations(here, there, listsAlone ? mapping.partners : known);
  return analogy;
}

}  // namespace relata
