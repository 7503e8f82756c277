// A shard has three columns: each row's length and its words' gaps as LEB128 numbers, one byte a
// link for kind and source, and one for level.

#include "lexicon/links.h"

#include <algorithm>

namespace relata {
namespace {

void appendNumber(Bytes& bytes, size_t value) {
  for (; value >= 128; value >>= 7) bytes.push_back(value | 128);
  bytes.push_back(value);
}

int takeNumber(ByteView& bytes) {
  int value = 0;
  for (int shift = 0;; shift += 7) {
    ByteReader::require(!bytes.empty() && shift < 28);
    const uint8_t byte = bytes.front();
    bytes = bytes.subspan(1);
    value |= (byte & 127) << shift;
    if (byte < 128) return value;
  }
}

}  // namespace

Bytes Links::write(int start, std::vector<std::vector<Link>> rows) {
  Bytes numbers;
  Bytes kinds;
  Bytes levels;
  for (auto& row : rows) {
    std::ranges::stable_sort(row, {}, &Link::word);
    appendNumber(numbers, row.size());
    WordId previous = 0;
    for (const Link& link : row) {
      appendNumber(numbers, link.word - previous);
      previous = link.word;
      kinds.push_back(link.kind << 2 | static_cast<uint8_t>(link.source));
      levels.push_back(link.level);
    }
  }
  ByteWriter writer(kLinkShardFile);
  for (const size_t count :
       {static_cast<size_t>(start), rows.size(), numbers.size(), kinds.size()}) {
    writer.count(count);
  }
  for (const Bytes* column : {&numbers, &kinds, &levels}) writer.raw(*column);
  return writer.finish();
}

void Links::addShard(ByteView bytes) {
  ByteReader reader(bytes, kLinkShardFile);
  const int start = reader.count(rows_.size());
  const int count = reader.count(rows_.size() - start);
  const int numberBytes = reader.count(bytes.size());
  const int total = reader.count(bytes.size());
  ByteView numbers = reader.raw(numberBytes);
  const ByteView kinds = reader.raw(total);
  const ByteView levels = reader.raw(total);
  reader.finish();

  std::vector<Link> links(total);
  std::vector<std::span<const Link>> rows(count);
  int at = 0;
  for (auto& row : rows) {
    const int length = takeNumber(numbers);
    ByteReader::require(length <= total - at);
    row = std::span(links).subspan(at, length);
    WordId word = 0;
    for (const int end = at + length; at < end; ++at) {
      word += takeNumber(numbers);
      const auto kind = static_cast<uint8_t>(kinds[at] >> 2);
      ByteReader::require(word < std::ssize(rows_) && kind < kKinds + std::ssize(kNarrowKinds) &&
                          levels[at] <= 15);
      const auto broad =
          static_cast<uint8_t>(kind < kKinds ? kind : kNarrowKinds[kind - kKinds].countsAs);
      links[at] = {word, broad, static_cast<LinkSource>(kinds[at] & 3), levels[at], kind};
    }
  }
  ByteReader::require(at == total && numbers.empty());
  shards_.push_back(std::move(links));
  std::ranges::copy(rows, rows_.begin() + start);
}

std::span<const Link> linksTo(std::span<const Link> row, WordId word) {
  const auto found = std::ranges::equal_range(row, word, {}, &Link::word);
  return {found.begin(), found.end()};
}

}  // namespace relata
