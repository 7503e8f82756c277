#pragma once

#include <array>
#include <string_view>

namespace relata {

struct LinkKind {
  // As in models/sources/README.md; "~" marks the inverse of a type that has no name of its own.
  std::string_view name;
  // Fits "cue … word".
  std::string_view phrase;
};

// Packs store a kind as its place in this list, so entries are never moved.
inline constexpr std::array<LinkKind, 48> kLinkKinds{{
    {"none", "is unrelated to"},
    {"x", "brings to mind"},
    {"is", "is a kind of"},
    {"eg", "has the kind"},
    {"syn", "means much the same as"},
    {"ant", "contrasts with"},
    {"co", "is in one class with"},
    {"more", "is less than"},
    {"less", "is more than"},
    {"has", "has"},
    {"of", "is part of"},
    {"group", "is a member of"},
    {"unit", "consists of"},
    {"made", "is made of"},
    {"~made", "goes into"},
    {"makes", "yields"},
    {"from", "comes from"},
    {"at", "is found at"},
    {"holds", "is a place for"},
    {"use", "is for"},
    {"~use", "is the purpose of"},
    {"on", "acts on"},
    {"~on", "is the object of"},
    {"by", "is used or done by"},
    {"~by", "uses or does"},
    {"with", "works with"},
    {"~with", "is a means for"},
    {"does", "will typically"},
    {"~does", "is typical of"},
    {"adj", "is typically"},
    {"thing", "describes"},
    {"why", "is caused by"},
    {"so", "leads to"},
    {"stops", "prevents"},
    {"fix", "is remedied by"},
    {"next", "comes before"},
    {"prev", "comes after"},
    {"means", "stands for"},
    {"sign", "is shown by"},
    {"when", "belongs to the time"},
    {"~when", "is the time for"},
    {"not", "lacks"},
    {"~not", "is absent from"},
    {"derived", "shares a root with"},
    {"stem", "is a form of"},
    {"~stem", "has the form"},
    {"gloss", "is defined with"},
    {"~gloss", "helps to define"},
}};

constexpr int kKinds = kLinkKinds.size();
constexpr int kNoLink = 0;
constexpr int kUntyped = 1;
constexpr int kStem = 44;
constexpr int kGloss = 46;
static_assert(kLinkKinds[kStem].name == "stem" && kLinkKinds[kGloss].name == "gloss");

}  // namespace relata
