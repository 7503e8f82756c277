#include "lexicon/vector_format.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "lexicon/shard.h"
#include "lexicon/text_row.h"

namespace relata {
namespace {

constexpr int kMostRows = 100'000'000;

std::string_view takeLine(std::string_view& text, char lineEnd) {
  const std::string_view line = text.substr(0, text.find(lineEnd));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return trimmedEnd(line);
}

// Saturates far above every limit.
std::optional<int> parseCount(std::string_view field) {
  const bool negative = field.starts_with('-');
  if (negative) field.remove_prefix(1);
  if (field.empty()) return {};
  int count = 0;
  for (const char digit : field) {
    if (digit < '0' || digit > '9') return {};
    count = std::min(count, 2 * kMostRows) * 10 + (digit - '0');
  }
  return negative ? -count : count;
}

// Reads "rows dimensions", if the line is that.
bool readHeader(std::string_view line, VectorFormat& format) {
  std::string_view rest = line;
  const auto dimensions = parseCount(takeLastField(rest));
  const auto rows = parseCount(takeLastField(rest));
  if (!rows || !dimensions || !rest.empty()) return false;
  if (*rows < 1 || *rows > kMostRows || *dimensions < 1 || *dimensions > kMostDimensions) {
    throw std::invalid_argument(
        std::string("The header \"")
            .append(line.substr(0, 60))
            .append("\" claims an impossible size. A file may have from 1 to 100,000,000 rows "
                    "and from 1 to 4,096 dimensions."));
  }
  format.rows = *rows;
  format.dimensions = *dimensions;
  return true;
}

// How many numbers most of the first lines end in; the earliest wins a tie. 0 if none has any.
int usualNumbers(std::string_view text, char lineEnd) {
  std::array<int, 9> counts{};
  for (size_t seen = 0; seen < counts.size() && !text.empty();) {
    const std::string_view line = takeLine(text, lineEnd);
    if (!line.empty()) counts[seen++] = countNumbers(line);
  }
  return *std::ranges::max_element(
      counts, {}, [&](int count) { return count > 0 ? std::ranges::count(counts, count) : 0; });
}

// Whole numbers may be words, as a graph's nodes are, unless the words are known to be elsewhere.
bool startsWithValues(std::string_view text, char lineEnd, bool labelled) {
  bool fraction = labelled;
  for (int seen = 0; seen < 9 && text.find(lineEnd) != std::string_view::npos; ++seen) {
    const std::string_view line = takeLine(text, lineEnd);
    if (line.empty()) continue;
    const auto number = parseDecimal(line.substr(0, line.find_first_of(" \t")));
    if (!number) return false;
    fraction = fraction || number->places > 0;
  }
  return fraction;
}

bool looksLikeText(std::string_view text) {
  const auto control = [](char c) { return static_cast<uint8_t>(c) < '\t'; };
  // The sample may end inside a character.
  if (text.size() > 1000) text = text.substr(0, text.rfind(' '));
  return isUtf8(text) && std::ranges::none_of(text, control);
}

}  // namespace

VectorFormat detectFormat(std::string_view sample, bool labelled) {
  VectorFormat format;
  std::string_view text = sample;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (text.find('\n') == std::string_view::npos) format.lineEnd = '\r';

  std::string_view body = text;
  std::string_view first;
  int lines = 0;
  for (; first.empty() && !body.empty(); ++lines) first = takeLine(body, format.lineEnd);
  if (first.empty()) throw std::invalid_argument("The file is empty.");

  if (!labelled && readHeader(first, format)) {
    text = body;
    format.linesBefore = lines;
    format.binary =
        usualNumbers(text, format.lineEnd) < std::min(2, format.dimensions) && !looksLikeText(text);
  } else {
    format.wordless = startsWithValues(text, format.lineEnd, labelled);
    format.dimensions = usualNumbers(text, format.lineEnd) + (format.wordless ? 1 : 0);
    if (labelled && !format.wordless) {
      throw std::invalid_argument("Labels are for a file whose lines hold only numbers.");
    }
    if (format.dimensions < 2) {
      throw std::invalid_argument(
          "This is not a file of word vectors. Each line needs a word and then its numbers, with "
          "decimal points, separated by spaces.");
    }
  }
  format.start = sample.size() - text.size();
  return format;
}

}  // namespace relata
