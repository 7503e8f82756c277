#pragma once

// The text of a word-vector file: a word, then numbers, separated by spaces or tabs.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace relata {

struct Decimal {
  float value;
  // The digits after its point.
  int places;
};

// A whole field, which may be "nan" or "inf". The C library's parser would add 10 KB to the module.
std::optional<Decimal> parseDecimal(std::string_view field);

// Without spaces, tabs and carriage returns at its end.
std::string_view trimmedEnd(std::string_view text);

// Removes the last field from `text`, which is trimmed, and returns it.
std::string_view takeLastField(std::string_view& text);

// How many numbers end the line. The first field is the word, whatever it looks like.
int countNumbers(std::string_view line);

// Fills `values` from the line's last fields, and returns everything before them: a word may hold
// spaces. Returns nothing if the line has too few numbers or too many.
std::optional<std::string_view> parseRow(std::string_view line, std::span<float> values);

bool isUtf8(std::string_view text);
// With U+FFFD for each run of bytes that is not UTF-8.
std::string repairedUtf8(std::string_view text);

}  // namespace relata
