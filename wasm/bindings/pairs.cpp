// What can be asked about pairs whatever the model: analogues, distances and relation vectors.

#include "bindings/training.h"

namespace relata::bindings {
namespace {

// The pair at `place` of a list that holds each pair's first and second in turn.
TermPair pairAt(const Pack& pack, const std::vector<Ids>& words, size_t place) {
  return {termOf(*pack.lexicon, words.at(2 * place)),
          termOf(*pack.lexicon, words.at(2 * place + 1))};
}

void indexPairs(Pack& pack, const Ids& others) {
  Ranker& ranker = pack.trained();
  ranker.pairIndex = std::make_shared<const PairIndex>(loaded(ranker.encoder), *pack.lexicon,
                                                       *pack.links, pairsOf(others));
}

// `around` is the pair that distances are measured from. The result holds the first, second, fit
// and distance of each in turn.
std::vector<double> analogues(const Pack& pack, const Query& query, const std::vector<Ids>& around,
                              float leastDistance, float mostDistance, int top, bool allowBlocked) {
  const Ranker& ranker = pack.trained();
  const Given given = questionOf(pack, query).given;
  Descriptions relation{Matrix(2, kPairColumns), {}, Matrix(2, Encoder::kCode)};
  for (const int backwards : {0, 1}) {
    const Descriptions one = pack.compare(backwards == 0 ? given : given.reversed()).source();
    relation.columns.row(backwards) = one.columns;
    relation.codes.row(backwards) = one.codes;
  }
  const AnalogueRequest request{relation, pairAt(pack, around, 0), leastDistance, mostDistance,
                                top,      {{}, allowBlocked}};
  std::vector<double> values;
  for (const auto& [pair, fit, distance] :
       loaded(ranker.pairIndex).find(loaded(ranker.encoder), *pack.lexicon, request)) {
    values.insert(values.end(), {1. * pair.first, 1. * pair.second, fit, distance});
  }
  return values;
}

float distance(const Pack& pack, const std::vector<Ids>& words) {
  return pairDistance(pairAt(pack, words, 0), pairAt(pack, words, 1));
}

float wordCosine(const Pack& pack, const Ids& first, const Ids& second) {
  return cosine(termOf(*pack.lexicon, first).vector, termOf(*pack.lexicon, second).vector);
}

bool wasTrained(const Pack& pack, WordId first, WordId second) {
  return loaded(pack.trained().trainingPairs).has({first, second});
}

std::vector<float> relationVectorOf(const Pack& pack, const Query& query) {
  return toList(modelOf(query.model).relationVector(pack, questionOf(pack, query)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(pairs) {
  using emscripten::function;
  function("indexPairs", &indexPairs);
  function("analogues", &analogues);
  function("pairDistance", &distance);
  function("wordCosine", &wordCosine);
  function("wasTrained", &wasTrained);
  function("relationVector", &relationVectorOf);
}

}  // namespace relata::bindings
