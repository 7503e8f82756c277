#include "lexicon/shard.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <stdexcept>

#include "common/simd.h"
#include "lexicon/clustering.h"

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
  shard.stored = reader.raw(coarse ? size / 2 : size);
  if (coarse) shard.refined = refined(shard.stored);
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
  if (layout_.exact) {
    std::memcpy(row, values.data(), values.size_bytes());
  } else if (rotation_) {
    encodeRow(rotation_->apply(values), row);
  } else {
    encodeRow(asVector(values), row);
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

  // The words lie scattered, so their waits for memory are made to overlap.
  unsigned touched = 0;
  for (const int index : indices)
    touched += static_cast<uint8_t>(word(index)[0]) + simd::touch(row(index), layout_.rowBytes());
  [[maybe_unused]] const volatile unsigned kept = touched;

  std::string text;
  for (const int index : indices) text.append(word(index)).push_back('\n');
  writer.count(text.size());
  writer.reserve(text.size() + indices.size() * (std::size(kColumns) + layout_.rowBytes()));
  writer.raw({reinterpret_cast<const uint8_t*>(text.data()), text.size()});

  for (const auto column : kColumns) {
    Bytes values(infos.size());
    std::ranges::transform(infos, values.begin(), column);
    writer.raw(values);
  }
  for (const int index : indices) {
    const ByteView codes{row(index), layout_.rowBytes()};
    writer.raw(coarse ? coarsened(codes) : codes);
  }
  return writer.finish();
}

Matrix ShardWriter::vectors(std::span<const int> indices) const {
  if (layout_.exact) throw std::logic_error("Only quantised words are clustered.");
  Matrix rows(indices.size(), layout_.dimensions);
  for (Index i = 0; i < rows.rows(); ++i) {
    const uint8_t* codes = row(indices[i]);
    decodeRow(codes, layout_.dimensions, 1 / rowLength(codes, layout_.dimensions),
              rows.row(i).data());
  }
  return rows;
}

Bytes ShardWriter::writeCentres(std::span<const int> indices, std::span<const WordInfo> infos,
                                int size) const {
  const Matrix centres = centresOf(vectors(indices), size);
  ShardWriter writer(layout_.dimensions, false, 0);
  // They are rotated already.
  writer.rotation_.reset();
  std::vector<WordInfo> means(centres.rows());
  for (size_t i = 0; i < means.size(); ++i) {
    writer.add("-", toList(centres.row(static_cast<Index>(i))));
    const auto own = infos.subspan(i * size, std::min<size_t>(size, infos.size() - i * size));
    size_t sum = 0;
    for (const WordInfo& info : own) sum += info.prior;
    means[i].prior = sum / own.size();
  }
  std::vector<int> all(means.size());
  std::iota(all.begin(), all.end(), 0);
  return writer.write(0, all, means, true);
}

}  // namespace relata
