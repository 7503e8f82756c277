#pragma once

// What must hold for any bytes that are read as word vectors. The fuzzer and the tests share it.

#include <numeric>
#include <stdexcept>
#include <string>

#include "lexicon/lexicon.h"
#include "lexicon/text_row.h"
#include "lexicon/vector_reader.h"

namespace relata::fuzz {

struct Outcome {
  std::string error;
  std::string problems;
  int rows = 0;
  // All the kept words, or nothing if there are none.
  Bytes shard;

  bool operator==(const Outcome&) const = default;
};

inline Outcome readInChunks(ByteView file, size_t chunk, const ReadOptions& options) {
  try {
    VectorReader reader(options);
    while (!file.empty() && reader.feed(file.first(std::min(chunk, file.size())))) {
      file = file.subspan(std::min(chunk, file.size()));
    }
    const ReadReport report = reader.finish();
    std::vector<int> all(report.kept);
    std::iota(all.begin(), all.end(), 0);
    const std::vector<WordInfo> infos(report.kept);
    return {"", report.problems, report.rows,
            all.empty() ? Bytes() : reader.writer().write(0, all, infos)};
  } catch (const std::logic_error& error) {
    return {error.what(), "", 0, {}};
  }
}

// Whatever the reader accepts must load, with each word found by its spelling.
inline bool loads(const Bytes& bytes) {
  const Shard shard = readShard(bytes);
  Lexicon lexicon(static_cast<int>(shard.words.size()), shard.layout);
  lexicon.addShard(bytes);
  for (WordId word = 0; word < lexicon.size(); ++word) {
    const std::string_view text = lexicon.text(word);
    const bool unitLength = std::abs(lexicon.vector(word).norm() - 1) < 1e-3F;
    if (!isUtf8(text) || lexicon.find(text) != word || !unitLength) return false;
  }
  return true;
}

}  // namespace relata::fuzz
