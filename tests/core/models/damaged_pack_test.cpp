// What the fuzzer found in the pack loader (tests/fuzz/pack.cpp), and a sweep like its own.

#include "../../fuzz/damaged_pack.h"

#include <gtest/gtest.h>

namespace relata {
namespace {

class DamagedPack : public testing::Test {
 protected:
  // Sets the first strength of the first profile. After the tag, the version, the count and a flag
  // come a row's step and its codes.
  void readProfilesWith(float step, int8_t code) {
    Pack pack(fuzz::kWords, {fuzz::kDimensions, false});
    for (const Part part : {Part::kWeights, Part::kRanker}) pack.read(part, bytesOf(part));
    Bytes profiles = bytesOf(Part::kProfiles);
    std::memcpy(&profiles[13], &step, sizeof step);
    profiles[17] = static_cast<uint8_t>(code);
    pack.read(Part::kProfiles, profiles);
  }

  const Bytes& bytesOf(Part part) const { return files_[fuzz::kShards + static_cast<int>(part)]; }

  std::vector<Bytes> files_ = fuzz::samplePack(false);
};

TEST_F(DamagedPack, AWeightThatWouldOverflowIsRefused) {
  EXPECT_NO_THROW(readProfilesWith(0.01F, 100));
  EXPECT_THROW(readProfilesWith(1e36F, 100), std::runtime_error);
  EXPECT_THROW(readProfilesWith(1e6F, 100), std::runtime_error);
}

TEST_F(DamagedPack, ANegativeStrengthIsRefused) {
  EXPECT_THROW(readProfilesWith(0.01F, -100), std::runtime_error);
}

TEST_F(DamagedPack, AChangedByteIsRefusedOrLeavesScoresThatAreNumbers) {
  Random random(1);
  for (size_t trial = 0; trial < 150; ++trial) {
    std::vector<Bytes> files = files_;
    Bytes& file = files[trial % files.size()];
    file[random.below(trial % 2 == 0 ? 24 : file.size())] = random.below(256);
    EXPECT_TRUE(fuzz::refusedOrSound(files, false, *models()[random.below(models().size())]))
        << trial;
  }
}

}  // namespace
}  // namespace relata
