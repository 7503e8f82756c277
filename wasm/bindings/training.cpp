#include "bindings/training.h"

#include "models/relata/training.h"

namespace relata::bindings {
namespace {

std::vector<PairGroup> groupsOf(const std::vector<Ids>& flat) {
  std::vector<PairGroup> groups;
  groups.reserve(flat.size());
  for (const Ids& ids : flat) {
    const auto relation = ids.at(1) < 0 ? std::nullopt : std::optional(ids[1]);
    groups.push_back({ids[0], pairsOf({ids.begin() + 2, ids.end()}), relation});
  }
  return groups;
}

Curriculum curriculumOf(const FlatCurriculum& flat) {
  Curriculum curriculum;
  for (size_t i = 0; i < flat.positives.size(); ++i) {
    curriculum.lessons.push_back({pairsOf(flat.positives[i]), pairsOf(flat.negatives.at(i))});
    auto& rated = curriculum.rated.emplace_back();
    for (const WordPair pair : pairsOf(flat.rated.at(i))) {
      rated.push_back({pair, flat.ratings.at(i).at(rated.size())});
    }
  }
  curriculum.groups = groupsOf(flat.groups);
  for (const Ids& ids : flat.choices) curriculum.choices.push_back(pairsOf(ids));
  for (const Ids& ids : flat.analogies) {
    AnsweredAnalogy analogy{{ids.at(0), ids.at(1)}, ids.at(2), {}};
    for (size_t i = 3; i + 1 < ids.size(); i += 2) {
      analogy.responses.push_back({ids[i], static_cast<float>(ids[i + 1])});
    }
    if (!analogy.responses.empty()) curriculum.analogies.push_back(std::move(analogy));
  }
  const std::vector<WordPair> compared = pairsOf(flat.compared);
  for (size_t i = 0; i < flat.likenesses.size(); ++i)
    curriculum.similarities.push_back(
        {compared.at(2 * i), compared.at(2 * i + 1), flat.likenesses[i]});
  return curriculum;
}

}  // namespace

std::vector<WordPair> pairsOf(const Ids& ids) {
  std::vector<WordPair> pairs;
  for (size_t i = 0; i + 1 < ids.size(); i += 2) pairs.push_back({ids[i], ids[i + 1]});
  return pairs;
}

float learn(Pack& pack, const Ids& positives, const Ids& negatives) {
  return pack.learn({pairsOf(positives), pairsOf(negatives)});
}

void trainGuesser(Pack& pack, const Ids& withheld, int seed, const OnProgress& onProgress) {
  Random random(seed);
  pack.ranker = {{},
                 trainLinkGuesser(*pack.lexicon, *pack.links, pairsOf(withheld), seed,
                                  [&](float share) { onProgress(share); }),
                 {kColumns, kContextColumns, random},
                 {},
                 {},
                 {},
                 {}};
}

void trainEncoderOf(Pack& pack, const std::vector<Ids>& groups, const Ids& withheld, int seed,
                    const OnProgress& onProgress) {
  pack.trained().encoder = std::make_shared<const Encoder>(
      trainEncoder(*pack.lexicon, *pack.links, groupsOf(groups), pairsOf(withheld), seed,
                   [&](float share) { onProgress(share); }));
}

void trainRankerLike(Pack& pack, const Pack& other, const FlatCurriculum& flat, unsigned without,
                     int seed, const OnProgress& onProgress) {
  trainRanker(pack, other.trained(), curriculumOf(flat), {without}, seed,
              [&](float share) { onProgress(share); });
}

EMSCRIPTEN_BINDINGS(training) {
  using namespace emscripten;
  register_type<OnProgress>("(share: number) => void");
  register_type<std::vector<std::vector<float>>>("Float32Array[]");
  value_object<FlatCurriculum>("Curriculum")
      .field("positives", &FlatCurriculum::positives)
      .field("negatives", &FlatCurriculum::negatives)
      .field("rated", &FlatCurriculum::rated)
      .field("ratings", &FlatCurriculum::ratings)
      .field("groups", &FlatCurriculum::groups)
      .field("choices", &FlatCurriculum::choices)
      .field("analogies", &FlatCurriculum::analogies)
      .field("compared", &FlatCurriculum::compared)
      .field("likenesses", &FlatCurriculum::likenesses);
}

}  // namespace relata::bindings
