#pragma once

#include <array>
#include <string_view>

#include "common/named_enum.h"

namespace relata {

// What a kind of link is about. Comparisons go by this, never by a kind's place in the list.
// Kinship (category, instance, synonym, fellow member) is meaning that joins like with like.
RELATA_NAMED_ENUM(enum class, LinkRole, kUnlinked, kAssociation, kMeaning, kKinship, kSpelling,
                  kDefinition)

struct LinkKind {
  // As in models/sources/README.md; "~" marks the inverse of a type that has no name of its own.
  std::string_view name;
  std::string_view inverse;
  LinkRole role;
  // Fits "cue … word".
  std::string_view phrase;

  // Whether it says how the two words are related, and not only that they are.
  constexpr bool typed() const {
    switch (role) {
      case LinkRole::kMeaning:
      case LinkRole::kKinship:
      case LinkRole::kSpelling:
        return true;
      case LinkRole::kUnlinked:
      case LinkRole::kAssociation:
      case LinkRole::kDefinition:
        break;
    }
    return false;
  }
  // Whether it is a fact about what the words name, and not about the words.
  constexpr bool semantic() const { return typed() && role != LinkRole::kSpelling; }
};

// Packs store a kind as its place in this list, so entries are never moved.
inline constexpr auto kLinkKinds = std::to_array<LinkKind>({
    {"none", "none", LinkRole::kUnlinked, "is unrelated to"},
    {"x", "x", LinkRole::kAssociation, "brings to mind"},
    {"is", "eg", LinkRole::kKinship, "is a kind of"},
    {"eg", "is", LinkRole::kKinship, "is the category of"},
    {"syn", "syn", LinkRole::kKinship, "means much the same as"},
    {"ant", "ant", LinkRole::kMeaning, "contrasts with"},
    {"co", "co", LinkRole::kKinship, "is in one class with"},
    {"more", "less", LinkRole::kMeaning, "is less than"},
    {"less", "more", LinkRole::kMeaning, "is more than"},
    {"has", "of", LinkRole::kMeaning, "has"},
    {"of", "has", LinkRole::kMeaning, "is part of"},
    {"group", "unit", LinkRole::kMeaning, "is a member of"},
    {"unit", "group", LinkRole::kMeaning, "consists of"},
    {"made", "~made", LinkRole::kMeaning, "is made of"},
    {"~made", "made", LinkRole::kMeaning, "goes into"},
    {"makes", "from", LinkRole::kMeaning, "yields"},
    {"from", "makes", LinkRole::kMeaning, "comes from"},
    {"at", "holds", LinkRole::kMeaning, "is found at"},
    {"holds", "at", LinkRole::kMeaning, "is a place for"},
    {"use", "~use", LinkRole::kMeaning, "has the purpose"},
    {"~use", "use", LinkRole::kMeaning, "is the purpose of"},
    {"on", "~on", LinkRole::kMeaning, "acts on"},
    {"~on", "on", LinkRole::kMeaning, "is the object of"},
    {"by", "~by", LinkRole::kMeaning, "is used, done or led by"},
    {"~by", "by", LinkRole::kMeaning, "uses, does or leads"},
    {"with", "~with", LinkRole::kMeaning, "works with"},
    {"~with", "with", LinkRole::kMeaning, "is a means for"},
    {"does", "~does", LinkRole::kMeaning, "has the typical action"},
    {"~does", "does", LinkRole::kMeaning, "is typical of"},
    {"adj", "thing", LinkRole::kMeaning, "is typically"},
    {"thing", "adj", LinkRole::kMeaning, "describes"},
    {"why", "so", LinkRole::kMeaning, "is caused by"},
    {"so", "why", LinkRole::kMeaning, "leads to"},
    {"stops", "fix", LinkRole::kMeaning, "prevents"},
    {"fix", "stops", LinkRole::kMeaning, "is remedied by"},
    {"next", "prev", LinkRole::kMeaning, "comes before"},
    {"prev", "next", LinkRole::kMeaning, "comes after"},
    {"means", "sign", LinkRole::kMeaning, "stands for"},
    {"sign", "means", LinkRole::kMeaning, "is shown by"},
    {"when", "~when", LinkRole::kMeaning, "belongs to the time"},
    {"~when", "when", LinkRole::kMeaning, "is the time for"},
    {"not", "~not", LinkRole::kMeaning, "lacks"},
    {"~not", "not", LinkRole::kMeaning, "is absent from"},
    {"derived", "derived", LinkRole::kSpelling, "shares a root with"},
    {"stem", "~stem", LinkRole::kSpelling, "is a form of"},
    {"~stem", "stem", LinkRole::kSpelling, "has the form"},
    {"gloss", "~gloss", LinkRole::kDefinition, "is defined with"},
    {"~gloss", "gloss", LinkRole::kDefinition, "helps to define"},
});

constexpr int kKinds = kLinkKinds.size();

// A name that is not listed does not compile.
consteval int kindNamed(std::string_view name) {
  int kind = 0;
  while (kLinkKinds.at(kind).name != name) ++kind;
  return kind;
}

// A kind with a phrase of its own, which the networks take for one of the above. So adding one
// changes no saved network. Packs number these on from kKinds.
struct NarrowKind {
  std::string_view name;
  std::string_view inverse;
  int countsAs;
  std::string_view phrase;
};

inline constexpr auto kNarrowKinds = std::to_array<NarrowKind>({
    {"capital", "~capital", kindNamed("by"), "has the capital"},
    {"~capital", "capital", kindNamed("~by"), "is the capital of"},
    {"language", "~language", kindNamed("with"), "has the language"},
    {"~language", "language", kindNamed("~with"), "is spoken in"},
});
static_assert(kKinds + kNarrowKinds.size() <= 64, "A link shard has six bits for a kind.");

constexpr int kNoLink = kindNamed("none");
constexpr int kUntyped = kindNamed("x");
constexpr int kStem = kindNamed("stem");

}  // namespace relata
