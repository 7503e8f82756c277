#include "lexicon/sorting.h"

#include <algorithm>
#include <string_view>

namespace relata {

std::vector<int> sortedLines(Bytes text) {
  // In UTF-16, U+E000 to U+FFFF follow all higher letters. So their first bytes go past any other.
  for (uint8_t& byte : text) byte += byte == 0xEE || byte == 0xEF ? 7 : 0;

  // Most comparisons need only the first bytes, as one number, and so do not wait for memory.
  struct Start {
    uint64_t bytes;
    int place;
  };
  std::vector<Start> starts;
  std::vector<std::string_view> lines;
  const std::string_view all(reinterpret_cast<const char*>(text.data()), text.size());
  for (size_t at = 0; at <= all.size(); at += lines.back().size() + 1) {
    const std::string_view line = lines.emplace_back(all.substr(at, all.find('\n', at) - at));
    uint64_t bytes = 0;
    for (size_t i = 0; i < sizeof bytes; ++i)
      bytes = bytes << 8 | (i < line.size() ? text[at + i] : 0U);
    starts.push_back({bytes, static_cast<int>(starts.size())});
  }
  std::sort(starts.begin(), starts.end(), [&](const Start& a, const Start& b) {
    if (a.bytes != b.bytes) return a.bytes < b.bytes;
    const int order = lines[a.place].compare(lines[b.place]);
    return order != 0 ? order < 0 : a.place < b.place;
  });

  std::vector<int> places(starts.size());
  std::ranges::transform(starts, places.begin(), &Start::place);
  return places;
}

}  // namespace relata
