#pragma once

// An enum that knows its members' names. The build writes them out for TypeScript and Python
// (wasm/bindings/shared_lists.cpp), so no other language repeats the list.

#include <algorithm>
#include <cstdint>
#include <string_view>

// `Type` is `enum` or `enum class`. No member is given a value, and no comma follows the last.
#define RELATA_NAMED_ENUM(Type, Name, ...)                                   \
  Type Name : uint8_t{__VA_ARGS__}; /* NOLINT(bugprone-macro-parentheses) */ \
  constexpr std::string_view namesOf(Name) { return #__VA_ARGS__; }

namespace relata {

template <typename Enum>
constexpr int kCountOf = static_cast<int>(std::ranges::count(namesOf(Enum{}), ',')) + 1;

}  // namespace relata
