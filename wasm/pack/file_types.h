#pragma once

// The types of file in a pack. Each has its own version, which rises when its layout or meaning
// changes. Its reader migrates every earlier version: see ByteReader::version.

#include <optional>

#include "common/named_enum.h"

namespace relata {

struct FileType {
  std::string_view tag;
  int version;
};

constexpr FileType kWordShardFile{"RLWD", 1};
constexpr FileType kLinkShardFile{"RLLK", 1};

// The files beside the shards.
RELATA_NAMED_ENUM(enum class, Part, kWeights, kSpreads, kCentroids, kRanker, kChooser, kProfiles)

struct PartFile {
  FileType type;
  // The part that must be read first.
  std::optional<Part> follows;
};

constexpr PartFile fileOf(Part part) {
  switch (part) {
    case Part::kWeights:
      return {{"RLWT", 1}, {}};
    case Part::kSpreads:
      return {{"RLSP", 1}, Part::kWeights};
    case Part::kCentroids:
      return {{"RLCN", 1}, Part::kWeights};
    case Part::kRanker:
      return {{"RLRK", 1}, Part::kWeights};
    case Part::kChooser:
      return {{"RLCH", 1}, Part::kRanker};
    case Part::kProfiles:
      return {{"RLPF", 1}, Part::kRanker};
  }
  return {};
}

}  // namespace relata
