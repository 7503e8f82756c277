#include "lexicon/shard.h"

#include <cstring>
#include <stdexcept>

namespace relata {
namespace {

// Each is stored as a column of its own, which compresses better.
constexpr uint8_t WordInfo::* kColumns[] = {&WordInfo::frequency, &WordInfo::prior,
                                            &WordInfo::traits};

}  // namespace

Shard readShard(ByteView bytes) {
  ByteReader reader(bytes, kWordShardFile);
  Shard shard{};
  shard.layout.dimensions = reader.count(kMostDimensions);
  shard.layout.exact = reader.count(1) == 1;
  shard.start = reader.count(kMostWords);

  const ByteView letters = reader.raw(reader.count(bytes.size()));
  std::string_view text(reinterpret_cast<const char*>(letters.data()), letters.size());
  while (!text.empty()) {
    const size_t end = text.find('\n');
    ByteReader::require(end != std::string_view::npos && end > 0);
    shard.words.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }

  const size_t count = shard.words.size();
  shard.infos.resize(count);
  for (const auto column : kColumns) {
    const ByteView values = reader.raw(count);
    for (size_t i = 0; i < count; ++i) shard.infos[i].*column = values[i];
  }
  shard.rows = reader.raw(static_cast<uint64_t>(count) * shard.layout.rowBytes());
  reader.finish();
  return shard;
}

ShardWriter::ShardWriter(int dimensions, bool exact, uint64_t seed)
    : givenDimensions_(dimensions), layout_{dimensions, exact} {
  if (dimensions < 1 || dimensions > kMostDimensions) {
    throw std::invalid_argument("Vectors must have from 1 to 4,096 dimensions.");
  }
  if (exact) return;
  layout_.dimensions = codedDimensions(dimensions);
  rotation_.emplace(dimensions, seed);
}

void ShardWriter::add(std::string_view word, std::span<const float> values) {
  if (std::ssize(values) != givenDimensions_) throw std::invalid_argument("Wrong vector size.");
  if (size() == kMostWords) throw std::length_error("A pack holds at most 4,000,000 words.");
  const size_t place = words_.size() % kPageRows;
  if (place == 0) pages_.emplace_back(kPageRows * layout_.rowBytes());
  uint8_t* row = &pages_.back()[place * layout_.rowBytes()];
  if (rotation_) {
    encodeRow(rotation_->apply(values), row);
  } else {
    std::memcpy(row, values.data(), values.size_bytes());
  }
  words_.emplace_back(word);
}

Bytes ShardWriter::write(int start, std::span<const int> indices,
                         std::span<const WordInfo> infos) const {
  ByteWriter writer(kWordShardFile);
  writer.count(layout_.dimensions);
  writer.count(layout_.exact ? 1 : 0);
  writer.count(start);

  Bytes text;
  for (const int index : indices) {
    text.insert(text.end(), word(index).begin(), word(index).end());
    text.push_back('\n');
  }
  writer.count(text.size());
  writer.raw(text);

  for (const auto column : kColumns) {
    for (const WordInfo& info : infos) writer.raw({&(info.*column), 1});
  }
  for (const int index : indices) {
    const size_t size = layout_.rowBytes();
    writer.raw({&pages_[index / kPageRows][index % kPageRows * size], size});
  }
  return writer.finish();
}

}  // namespace relata
