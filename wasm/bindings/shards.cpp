// Writing a pack's shards.

#include <cstring>
#include <stdexcept>

#include "bindings/lists.h"
#include "lexicon/clustering.h"
#include "lexicon/links.h"
#include "lexicon/sorting.h"

namespace relata::bindings {
namespace {

ShardWriter* createWriter(int dimensions, bool exact, int seed) {
  return new ShardWriter(dimensions, exact, seed);
}

void add(ShardWriter& writer, const std::string& word, const std::vector<float>& values) {
  writer.add(word, values);
}

// One a line. As bytes, since embind converts a string letter by letter.
Bytes spellings(const ShardWriter& writer) {
  std::string text;
  for (int i = 0; i < writer.size(); ++i) text.append(i == 0 ? "" : "\n").append(writer.word(i));
  Bytes bytes = zeroBytes(text.size());
  std::memcpy(bytes.data(), text.data(), text.size());
  return bytes;
}

// `keys` has each word's, one a line.
std::vector<int> sorted(const ShardWriter& /*writer*/, Bytes keys) {
  return sortedLines(std::move(keys));
}

int dimensions(const ShardWriter& writer) { return writer.layout().dimensions; }
bool exact(const ShardWriter& writer) { return writer.layout().exact; }

// `infos` holds the frequency, prior and traits of each word in turn.
std::vector<WordInfo> infosOf(const std::vector<int>& indices, const Bytes& infos) {
  if (infos.size() != 3 * indices.size()) throw std::invalid_argument("Each word needs 3 bytes.");
  std::vector<WordInfo> each;
  for (size_t i = 0; i < infos.size(); i += 3)
    each.push_back({infos[i], infos[i + 1], infos[i + 2]});
  return each;
}

Bytes write(const ShardWriter& writer, int start, const std::vector<int>& indices,
            const Bytes& infos, bool coarse) {
  return writer.write(start, indices, infosOf(indices, infos), coarse);
}

Bytes writeCentres(const ShardWriter& writer, const std::vector<int>& indices, const Bytes& infos,
                   int size) {
  return writer.writeCentres(indices, infosOf(indices, infos), size);
}

// The indices in an order in which each run of `size` is a cluster.
std::vector<int> cluster(const ShardWriter& writer, const std::vector<int>& indices, int size,
                         int seed) {
  std::vector<int> ordered;
  for (const Index place : clusterOrder(writer.vectors(indices), size, seed))
    ordered.push_back(indices[place]);
  return ordered;
}

// Each row holds the word, kind, source and level of each link in turn.
Bytes writeLinks(int start, const std::vector<std::vector<int>>& flat) {
  std::vector<std::vector<Link>> rows;
  for (const std::vector<int>& values : flat) {
    auto& row = rows.emplace_back();
    for (size_t i = 0; i + 3 < values.size(); i += 4) {
      row.push_back({values[i], static_cast<uint8_t>(values[i + 1]),
                     static_cast<LinkSource>(values[i + 2]), static_cast<uint8_t>(values[i + 3])});
    }
  }
  return Links::write(start, std::move(rows));
}

}  // namespace

EMSCRIPTEN_BINDINGS(shards) {
  using namespace emscripten;
  class_<ShardWriter>("ShardWriter")
      .constructor(&createWriter, allow_raw_pointers())
      .function("add", &add)
      .function("size", &ShardWriter::size)
      .function("word", &ShardWriter::word)
      .function("spellings", &spellings)
      .function("sorted", &sorted)
      .function("dimensions", &dimensions)
      .function("exact", &exact)
      .function("cluster", &cluster)
      .function("write", &write)
      .function("writeCentres", &writeCentres);
  function("writeLinks", &writeLinks);
}

}  // namespace relata::bindings
