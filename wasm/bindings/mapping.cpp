#include "mapping/mapping.h"

#include <stdexcept>
#include <utility>

#include "bindings/pack.h"

namespace relata::bindings {
namespace {

struct Mapped {
  std::vector<int> partners;
  std::vector<float> probabilities;
  // First, second, relation and strength of each in turn.
  std::vector<float> shared;
  bool exhaustive;
};

Mapped mapConcepts(const Pack& pack, int model, const std::vector<Ids>& sources,
                   const std::vector<Ids>& targets, const std::vector<int>& pins,
                   const std::vector<float>& weights) {
  if (weights.size() != kMappingFeatures) throw std::invalid_argument("Wrong number of weights.");
  const System source(pack, modelOf(model).traits.mapsBy, termsOf(pack, sources));
  const System target(pack, modelOf(model).traits.mapsBy, termsOf(pack, targets));
  const Mapping mapping = mapSystems(compareSystems(pack, source, target, weights), pins);
  Mapped mapped{mapping.partners, toList(mapping.probabilities), {}, mapping.exhaustive};
  for (const auto& found : sharedRelations(source, target, mapping.partners)) {
    for (const int index : {found.first, found.second, found.relation}) {
      mapped.shared.push_back(static_cast<float>(index));
    }
    mapped.shared.push_back(found.strength);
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

// `concepts` holds each example's source and target in turn, and `sizes` their lengths.
std::vector<float> fitWeights(const Pack& pack, int model, const std::vector<Ids>& concepts,
                              const std::vector<int>& sizes, const std::vector<int>& features) {
  const std::vector<Term> terms = termsOf(pack, concepts);
  const Term* next = terms.data();
  const auto take = [&](size_t size) {
    return System(pack, modelOf(model).traits.mapsBy, {std::exchange(next, next + size), size});
  };
  std::vector<MappingExample> examples;
  for (size_t i = 0; i + 1 < sizes.size(); i += 2) {
    examples.push_back({take(sizes[i]), take(sizes[i + 1])});
  }
  return toList(fitMapping(pack, examples, features));
}

}  // namespace

EMSCRIPTEN_BINDINGS(mapping) {
  using namespace emscripten;
  value_object<Mapped>("Mapped")
      .field("partners", &Mapped::partners)
      .field("probabilities", &Mapped::probabilities)
      .field("shared", &Mapped::shared)
      .field("exhaustive", &Mapped::exhaustive);
  function("mapConcepts", &mapConcepts);
  function("generatePartners", &partnersFor);
  function("fitMapping", &fitWeights);
}

}  // namespace relata::bindings
