#pragma once

#include "models/pack.h"
#include "toy_lessons.h"

namespace relata {

// The toy words with their relations learned. Each pair is linked by its relation's own kind, and
// each word has an untyped link to an unrelated one.
inline Pack toyPack(int words = 400) {
  Pack pack(words, {32, false});
  pack.lexicon->addShard(toyShard(toyVectors(words, 32), false, 0, words));
  std::vector<std::vector<Link>> rows(words);
  for (WordId word = 0; word < words; ++word) {
    const auto kind = static_cast<uint8_t>(2 + word % (2 * kToyRelations));
    rows[word] = {{word ^ 1, kind, LinkSource::kListed, 15},
                  {(word * 13 + 101) % words, kUntyped, LinkSource::kListed, 15}};
  }
  pack.links->addShard(Links::write(0, rows));
  for (int relation = 0; relation < kToyRelations; ++relation) pack.learn(toyLesson(relation));
  return pack;
}

inline Given analogOf(const Pack& pack, WordPair pair) {
  return {kNoRelation, termOf(*pack.lexicon, pair.first), termOf(*pack.lexicon, pair.second)};
}

}  // namespace relata
