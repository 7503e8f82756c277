#include "bindings/pack.h"
#include "mapping/analogy.h"
#include "mapping/fit.h"

namespace relata::bindings {
namespace {

using Tables = std::vector<std::vector<float>>;

// As Analog. Each fact is its relation, whether it is asserted, and its arguments.
struct GivenAnalog {
  std::vector<Ids> concepts;
  std::vector<int> conceptNames;
  std::vector<Ids> relations;
  std::vector<int> relationNames;
  std::vector<Ids> facts;
};

// The lists of numbers hold each entry's fields in turn.
struct Mapped {
  std::vector<int> partners;
  std::vector<float> probabilities;
  // First, second, relation and strength.
  std::vector<float> relations;
  // Source, target and strength.
  std::vector<float> shared;
  // Fact and support.
  std::vector<float> inferences;
  std::vector<float> listSigns;
  std::vector<float> factSigns;
  Tables matchSigns;
  Tables coherenceSigns;
  float quality;
  bool exhaustive;
};

Analog analogOf(const Pack& pack, const GivenAnalog& given) {
  Analog analog{{termsOf(pack, given.concepts), given.conceptNames},
                {termsOf(pack, given.relations), given.relationNames},
                {}};
  for (const Ids& fact : given.facts) {
    analog.facts.push_back({fact[0], fact[1] != 0, {fact.begin() + 2, fact.end()}});
  }
  return analog;
}

void append(std::vector<float>& list, std::initializer_list<int> indices, float value) {
  for (const int index : indices) list.push_back(static_cast<float>(index));
  list.push_back(value);
}

// `weights` holds the other fields of MappingWeights in turn.
Mapped mapAnalogs(const Pack& pack, int model, const GivenAnalog& source, const GivenAnalog& target,
                  const std::vector<int>& pins, float structure, const Tables& weights,
                  const Ids& precedents) {
  const Analogy found = findAnalogy(
      pack, modelOf(model).traits.mapsBy, analogOf(pack, source), analogOf(pack, target), pins,
      structure,
      {weights[0], weights[1], weights[2], weights[3], weights[4], weights[5], precedents});
  Mapped mapped{};
  mapped.partners = found.mapping.partners;
  mapped.probabilities = toList(found.mapping.probabilities);
  mapped.listSigns = found.listSigns;
  mapped.factSigns = found.factSigns;
  mapped.matchSigns = found.matchSigns;
  mapped.coherenceSigns = found.coherenceSigns;
  mapped.quality = found.quality;
  mapped.exhaustive = found.mapping.exhaustive;
  for (const auto& each : found.relations) {
    append(mapped.relations, {each.first, each.second, each.relation}, each.strength);
  }
  for (const auto& each : found.projection.shared) {
    append(mapped.shared, {each.source, each.target}, each.strength);
  }
  for (const auto& each : found.projection.inferences) {
    append(mapped.inferences, {each.fact}, each.support);
  }
  return mapped;
}

// `matched` holds each source and its target in turn; the result, each word and its score.
std::vector<double> partnersFor(const Pack& pack, int model, const std::vector<Ids>& matched,
                                const Ids& orphan, const Ids& excluded, bool allowBlocked,
                                int top) {
  const std::vector<Term> terms = termsOf(pack, matched);
  std::vector<TermPair> pairs;
  for (size_t i = 0; i + 1 < terms.size(); i += 2) pairs.push_back({terms[i], terms[i + 1]});
  std::vector<double> found;
  for (const auto [word, score] :
       generatePartners(pack, modelOf(model).traits.mapsBy, pairs, termOf(*pack.lexicon, orphan),
                        {excluded, allowBlocked}, top)) {
    found.push_back(word);
    found.push_back(score);
  }
  return found;
}

std::vector<float> optionsFor(const Pack& pack, int model, const std::vector<Ids>& source,
                              const std::vector<Ids>& target, const Ids& matched) {
  const PairEvidence mapsBy = modelOf(model).traits.mapsBy;
  const Precedents precedents(*pack.lexicon, matched);
  System here(pack, mapsBy, termsOf(pack, source));
  System there(pack, mapsBy, termsOf(pack, target));
  here.recall(precedents);
  there.recall(precedents);
  return toList(mappingOptions(pack, here, there));
}

std::vector<float> signsFor(const Pack& pack, int model, const std::vector<Ids>& source,
                            const std::vector<Ids>& target) {
  return toList(relationSigns(pack, modelOf(model).traits.mapsBy, termsOf(pack, source),
                              termsOf(pack, target)));
}

// Each choice holds its options' rows of `width` features in turn.
std::vector<float> fitTables(const Tables& tables, int width, float ridge) {
  std::vector<Matrix> choices;
  for (const auto& table : tables) {
    std::ranges::copy(table, choices.emplace_back(table.size() / width, width).data());
  }
  return toList(fitChoices(choices, ridge));
}

}  // namespace

EMSCRIPTEN_BINDINGS(mapping) {
  using namespace emscripten;
  value_object<GivenAnalog>("GivenAnalog")
      .field("concepts", &GivenAnalog::concepts)
      .field("conceptNames", &GivenAnalog::conceptNames)
      .field("relations", &GivenAnalog::relations)
      .field("relationNames", &GivenAnalog::relationNames)
      .field("facts", &GivenAnalog::facts);
  value_object<Mapped>("Mapped")
      .field("partners", &Mapped::partners)
      .field("probabilities", &Mapped::probabilities)
      .field("relations", &Mapped::relations)
      .field("shared", &Mapped::shared)
      .field("inferences", &Mapped::inferences)
      .field("listSigns", &Mapped::listSigns)
      .field("factSigns", &Mapped::factSigns)
      .field("matchSigns", &Mapped::matchSigns)
      .field("coherenceSigns", &Mapped::coherenceSigns)
      .field("quality", &Mapped::quality)
      .field("exhaustive", &Mapped::exhaustive);
  function("mapAnalogs", &mapAnalogs);
  function("generatePartners", &partnersFor);
  function("mappingOptions", &optionsFor);
  function("relationSigns", &signsFor);
  function("fitChoices", &fitTables);
}

}  // namespace relata::bindings
