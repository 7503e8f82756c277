#pragma once

// The types of file in a pack. Each has its own version, which rises when its layout or meaning
// changes. Its reader migrates every earlier version: see ByteReader::version.

#include <array>
#include <optional>

#include "common/named_enum.h"

namespace relata {

struct FileType {
  std::string_view tag;
  int version;
};

// Version 2 may store vectors at two bits.
constexpr FileType kWordShardFile{"RLWD", 2};
// Version 2 may hold narrow kinds.
constexpr FileType kLinkShardFile{"RLLK", 2};

// What `relata` needs of one relation. It repeats the weights, centroids and profiles.
constexpr FileType kRelationFile{"RLRL", 1};

// The files beside the shards.
RELATA_NAMED_ENUM(enum class, Part, kWeights, kSpreads, kCentroids, kRanker, kChooser, kProfiles,
                  kEncoder, kAnalogues, kTrainingPairs)

struct PartFile {
  FileType type;
  // The parts that must be read first.
  std::array<std::optional<Part>, 2> follows;
};

constexpr PartFile fileOf(Part part) {
  switch (part) {
    case Part::kWeights:
      return {{"RLWT", 1}, {}};
    case Part::kSpreads:
      return {{"RLSP", 1}, {Part::kWeights}};
    case Part::kCentroids:
      return {{"RLCN", 1}, {Part::kWeights}};
    // Version 2 of the next three adds what draws on the encoder.
    case Part::kRanker:
      return {{"RLRK", 2}, {}};
    case Part::kChooser:
      return {{"RLCH", 2}, {Part::kRanker, Part::kWeights}};
    case Part::kProfiles:
      return {{"RLPF", 2}, {Part::kRanker, Part::kWeights}};
    case Part::kEncoder:
      return {{"RLEN", 1}, {Part::kRanker}};
    case Part::kAnalogues:
      return {{"RLPI", 1}, {Part::kEncoder}};
    case Part::kTrainingPairs:
      return {{"RLTP", 1}, {Part::kRanker}};
  }
  return {};
}

}  // namespace relata
