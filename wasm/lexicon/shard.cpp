#include "lexicon/shard.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace relata {
namespace {

// Each is stored as a column of its own, which compresses better.
constexpr uint8_t WordInfo::* kColumns[] = {&WordInfo::frequency, &WordInfo::prior,
                                            &WordInfo::traits};

// Two bits q stand for the 4-bit code 3q + 3. Those four levels, ±0.5 and ±1.5 standard deviations,
// are near the best for a normal variable (Max 1960).
Bytes coarsened(ByteView codes) {
  const auto level = [](int code) { return std::clamp((code - 2) / 3, 0, 3); };
  Bytes coarse(codes.size() / 2);
  for (size_t i = 0; i < codes.size(); ++i)
    coarse[i / 2] |= (level(codes[i] & 15) | level(codes[i] >> 4) << 4) << (i % 2 * 2);
  return coarse;
}

Bytes refined(ByteView coarse) {
  Bytes codes(2 * coarse.size());
  for (size_t i = 0; i < codes.size(); ++i)
    codes[i] = 3 * (coarse[i / 2] >> (i % 2 * 2) & 0x33) + 0x33;
  return codes;
}

}  // namespace

Shard readShard(ByteView bytes) {
  ByteReader reader(bytes, kWordShardFile);
  Shard shard{};
  shard.layout.dimensions = reader.count(kMostDimensions);
  shard.layout.exact = reader.count(1) == 1;
  shard.start = reader.count(kMostWords);
  const bool coarse = reader.version() > 1 && reader.count(shard.layout.exact ? 0 : 1) == 1;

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
  const uint64_t size = static_cast<uint64_t>(count) * shard.layout.rowBytes();
  const ByteView rows = reader.raw(coarse ? size / 2 : size);
  shard.rows = coarse ? refined(rows) : Bytes(rows.begin(), rows.end());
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

Bytes ShardWriter::write(int start, std::span<const int> indices, std::span<const WordInfo> infos,
                         bool coarse) const {
  coarse = coarse && !layout_.exact;
  ByteWriter writer(kWordShardFile);
  writer.count(layout_.dimensions);
  writer.count(layout_.exact ? 1 : 0);
  writer.count(start);
  writer.count(coarse ? 1 : 0);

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
    const ByteView row{&pages_[index / kPageRows][index % kPageRows * size], size};
    writer.raw(coarse ? coarsened(row) : row);
  }
  return writer.finish();
}

}  // namespace relata
