#pragma once

// A small pack with every kind of file, which is damaged, loaded and asked. The fuzzer and the
// tests share it.

#include <cmath>
#include <numeric>
#include <stdexcept>
#include <string>

#include "models/registry.h"

namespace relata::fuzz {

constexpr int kWords = 24;
constexpr int kDimensions = 32;
// Two shards of words and one of links come before the parts.
constexpr size_t kShards = 3;
constexpr size_t kParts = kCountOf<Part>;

inline std::vector<Bytes> samplePack(bool exact) {
  Random random(1);
  ShardWriter writer(kDimensions, exact, 1);
  std::vector<std::vector<Link>> links;
  for (WordId word = 0; word < kWords; ++word) {
    std::vector<float> values(kDimensions);
    for (float& value : values) value = random.normal();
    writer.add("word" + std::to_string(word), values);
    links.push_back({{(word + 1) % kWords, static_cast<uint8_t>(word), LinkSource::kListed, 9},
                     {(word + 5) % kWords, 3, LinkSource::kWordnet, 4}});
  }
  std::vector<int> indices(kWords);
  std::iota(indices.begin(), indices.end(), 0);
  const std::vector<WordInfo> infos(kWords / 2, {30, 100, 1});
  std::vector<Bytes> files{writer.write(0, std::span(indices).first(kWords / 2), infos),
                           writer.write(kWords / 2, std::span(indices).last(kWords / 2), infos),
                           Links::write(0, links)};

  Pack pack(kWords, writer.layout());
  pack.lexicon->addShard(files[0]);
  pack.lexicon->addShard(files[1]);
  pack.links->addShard(files[2]);
  const Scorer scorer(kColumns, kContextColumns, random);
  pack.ranker = Ranker{{},
                       {kDimensions, random},
                       scorer,
                       scorer,
                       {},
                       usualNamingWeights(),
                       std::make_shared<Encoder>(kDimensions, random)};
  pack.ranker->pairIndex = std::make_shared<PairIndex>(
      *pack.ranker->encoder, *pack.lexicon, *pack.links, std::vector<WordPair>{{0, 1}, {2, 3}});
  pack.ranker->rater = scorer;
  pack.ranker->trainingPairs.emplace(std::vector<WordPair>{{0, 1}});
  pack.learn({{{0, 1}, {2, 3}, {4, 5}}, {{6, 9}, {7, 12}, {8, 20}, {21, 3}}});
  pack.learn({{{10, 15}, {11, 16}, {12, 17}}, {{6, 9}, {7, 12}, {8, 20}, {21, 3}}});
  for (size_t part = 0; part < kParts; ++part) files.push_back(pack.write(static_cast<Part>(part)));
  return files;
}

// False if a question got a score that is no number. A refusal is a sound outcome.
inline bool answersSoundly(const Pack& pack, const Model& model, bool named) {
  try {
    const auto term = [&](WordId word) { return termOf(*pack.lexicon, word); };
    const Given given = named ? Given{3, {}, {}} : Given{kNoRelation, term(0), term(13)};
    const Question question{{50, 5}, given, term(2)};
    const std::vector<WordId> sought(named ? 1 : 0, 5);
    for (const Scored& answer : model.complete(pack, question, {}, 5, sought).answers) {
      if (std::isnan(answer.score)) return false;
    }
    const std::vector<Term> options{term(3), term(20)};
    return !model.scoreOptions(pack, question, options).hasNaN();
  } catch (const std::logic_error&) {
    return true;
  }
}

// Loads the files as the engine does, which asks nothing that needs a file it could not use.
inline bool refusedOrSound(const std::vector<Bytes>& files, bool exact, const Model& model) {
  Pack pack(kWords, {kDimensions, exact});
  try {
    pack.lexicon->addShard(files[0]);
    pack.lexicon->addShard(files[1]);
    pack.links->addShard(files[2]);
    for (size_t part = 0; part < kParts; ++part) {
      pack.read(static_cast<Part>(part), files[kShards + part]);
    }
  } catch (const std::runtime_error&) {
    return true;
  }
  return answersSoundly(pack, model, false) && answersSoundly(pack, model, true);
}

}  // namespace relata::fuzz
