#include "lexicon/text_row.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace relata {
namespace {

bool isGap(char c) { return c == ' ' || c == '\t' || c == '\r'; }
bool isDigit(char c) { return c >= '0' && c <= '9'; }

// Removes any sign, and says whether it was a minus.
bool takeMinus(std::string_view& text) {
  const bool minus = text.starts_with('-');
  if (minus || text.starts_with('+')) text.remove_prefix(1);
  return minus;
}

bool namesNonNumber(std::string_view text) {
  const auto is = [&](std::string_view name) {
    return std::ranges::equal(text, name, [](char c, char lower) { return (c | 32) == lower; });
  };
  return is("nan") || is("inf") || is("infinity");
}

// Exact up to 10²², so the one rounding of a double is far below a float's.
double powerOfTen(int exponent) {
  double power = 1;
  for (double square = 10; exponent > 0; exponent >>= 1, square *= square) {
    if ((exponent & 1) != 0) power *= square;
  }
  return power;
}

// The bytes of the character that starts `text`, or 0 if it is not UTF-8 (RFC 3629).
size_t characterLength(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  if (lead < 0x80) return 1;
  const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
  uint32_t point = lead & (0x7F >> length);
  for (size_t i = 1; i < length; ++i) {
    if ((text[i] & 0xC0) != 0x80) return 0;
    point = point << 6 | (text[i] & 0x3F);
  }
  constexpr uint32_t kLeast[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = point >> 11 == 0x1B;
  return point >= kLeast[length] && point <= 0x10FFFF && !surrogate ? length : 0;
}

}  // namespace

std::optional<Decimal> parseDecimal(std::string_view field) {
  constexpr uint64_t kFull = 1'000'000'000'000'000'000;
  const bool negative = takeMinus(field);
  uint64_t digits = 0;
  int exponent = 0;
  int places = 0;
  bool point = false;
  size_t at = 0;
  for (; at < field.size(); ++at) {
    if (field[at] == '.' && !point) {
      point = true;
      continue;
    }
    if (!isDigit(field[at])) break;
    if (point) ++places;
    if (digits < kFull) {
      digits = 10 * digits + (field[at] - '0');
    } else {
      ++exponent;
    }
  }
  if (at == (point ? 1 : 0)) {
    if (!namesNonNumber(field)) return {};
    return Decimal{std::numeric_limits<float>::quiet_NaN(), 0};
  }
  if (at < field.size()) {
    if ((field[at] | 32) != 'e') return {};
    field.remove_prefix(at + 1);
    const bool down = takeMinus(field);
    if (field.empty() || field.size() > 4 || !std::ranges::all_of(field, isDigit)) return {};
    int written = 0;
    for (const char digit : field) written = 10 * written + (digit - '0');
    exponent += down ? -written : written;
  }
  exponent = std::clamp(exponent - places, -99, 99);
  const auto whole = static_cast<double>(digits);
  const double size = exponent < 0 ? whole / powerOfTen(-exponent) : whole * powerOfTen(exponent);
  return Decimal{static_cast<float>(negative ? -size : size), places};
}

std::string_view trimmedEnd(std::string_view text) {
  while (!text.empty() && isGap(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view takeLastField(std::string_view& text) {
  size_t start = text.size();
  while (start > 0 && !isGap(text[start - 1])) --start;
  const std::string_view field = text.substr(start);
  text = trimmedEnd(text.substr(0, start));
  return field;
}

int countNumbers(std::string_view line) {
  line = trimmedEnd(line);
  int count = 0;
  while (parseDecimal(takeLastField(line)) && !line.empty()) ++count;
  return count;
}

std::optional<std::string_view> parseRow(std::string_view line, std::span<float> values) {
  std::string_view word = trimmedEnd(line);
  int places = 0;
  for (size_t i = values.size(); i-- > 0;) {
    const auto number = parseDecimal(takeLastField(word));
    if (!number) return {};
    values[i] = number->value;
    places = std::max(places, number->places);
  }
  // A word may be a space; otherwise a word such as "1990" was taken for a missing number.
  if (word.empty()) return isGap(line[0]) ? std::optional(word) : std::nullopt;

  // "route 66" and "web 2.0" are words, but a number written like the others is one too many.
  std::string_view before = word;
  const auto extra = parseDecimal(takeLastField(before));
  if (extra && !before.empty() && std::isfinite(extra->value) &&
      (extra->value < 0 || extra->places >= std::min(places, 2))) {
    return {};
  }
  while (isGap(word.front())) word.remove_prefix(1);
  return word;
}

bool isUtf8(std::string_view text) {
  for (size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    length = characterLength(text);
    if (length == 0) return false;
  }
  return true;
}

std::string repairedUtf8(std::string_view text) {
  constexpr std::string_view kReplacement = "\xEF\xBF\xBD";
  std::string repaired;
  for (size_t last = 1; !text.empty();) {
    const size_t length = characterLength(text);
    if (last > 0 || length > 0) repaired.append(length > 0 ? text.substr(0, length) : kReplacement);
    text.remove_prefix(std::max<size_t>(length, 1));
    last = length;
  }
  return repaired;
}

}  // namespace relata
