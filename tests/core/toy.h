#pragma once

// A small vocabulary with known structure. Words 2i and 2i + 1 form a pair of relation
// i mod kToyRelations: the second is the first plus that relation's offset and some noise.

#include <numeric>
#include <string>

#include "common/algebra.h"
#include "common/random.h"
#include "lexicon/lexicon.h"

namespace relata {

constexpr int kToyRelations = 4;

inline Vector randomVector(Random& random, int size) {
  Vector values(size);
  for (float& value : values) value = random.normal();
  return values;
}

inline Matrix toyVectors(int words, int dimensions) {
  Random random(7);
  Matrix offsets(kToyRelations, dimensions);
  for (auto row : offsets.rowwise()) row = randomVector(random, dimensions);
  Matrix vectors(words, dimensions);
  for (int word = 0; word < words; ++word) {
    vectors.row(word) = randomVector(random, dimensions);
    if (word % 2 == 0) continue;
    vectors.row(word) = vectors.row(word - 1) + 0.7F * offsets.row(word / 2 % kToyRelations) +
                        0.4F * vectors.row(word);
  }
  return vectors;
}

// Words `start` to `end`, spelled "w0", "w1" and so on. Every 50th is blocked.
inline Bytes toyShard(const Matrix& vectors, bool exact, int start, int end) {
  ShardWriter writer(static_cast<int>(vectors.cols()), exact, 1);
  std::vector<WordInfo> infos;
  for (int word = start; word < end; ++word) {
    writer.add("w" + std::to_string(word), toList(vectors.row(word)));
    const uint8_t traits = word % 50 == 49 ? WordInfo::kBlocked : 0;
    infos.push_back({30, static_cast<uint8_t>(word * 37), traits});
  }
  std::vector<int> indices(end - start);
  std::iota(indices.begin(), indices.end(), 0);
  return writer.write(start, indices, infos);
}

inline Lexicon toyLexicon(int words, int dimensions, bool exact) {
  Lexicon lexicon(words, {exact ? dimensions : codedDimensions(dimensions), exact});
  lexicon.addShard(toyShard(toyVectors(words, dimensions), exact, 0, words));
  return lexicon;
}

}  // namespace relata
