#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace relata {

size_t sharedStart(std::string_view a, std::string_view b);
size_t sharedEnd(std::string_view a, std::string_view b);

// If B is A with another ending or beginning (walk, walked), the spellings that the same change
// may give C, with English's adjustments (stopped, cried, baked). Otherwise none.
std::vector<std::string> respell(std::string_view a, std::string_view b, std::string_view c);

}  // namespace relata
