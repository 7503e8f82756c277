#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace relata {

size_t sharedStart(std::string_view a, std::string_view b);
size_t sharedEnd(std::string_view a, std::string_view b);

// The spellings that an English word may have without its -s, -ing or -ed.
std::vector<std::string> uninflected(std::string_view word);
// The spellings that it may have with this ending.
std::vector<std::string> withEnding(std::string_view word, std::string_view ending);

// If B is A with another ending or beginning (walk, walked), the spellings that the same change
// may give C, with English's adjustments (stopped, cried, baked). Otherwise none.
std::vector<std::string> respell(std::string_view a, std::string_view b, std::string_view c);

}  // namespace relata
