// The readers under the sanitizers. tests/web/user-data checks their results and messages.

#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "../../fuzz/read_in_chunks.h"
#include "common/random.h"

namespace relata {
namespace {

Bytes fixture(const std::string& name) {
  std::ifstream file(FIXTURES "/vectors/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(Decimal, MatchesTheCLibrary) {
  Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    const double value = random.normal() * std::pow(10.0, random.below(50) - 25);
    char text[80];
    std::snprintf(text, sizeof text, trial % 2 == 0 ? "%.*f" : "%+.*E", random.below(25), value);
    EXPECT_EQ(parseDecimal(text).value_or(Decimal{1, 0}).value, std::strtof(text, nullptr)) << text;
  }
  for (const char* text : {"", "-", ".", "1e", "e1", "1.2.3", "1,5", "0x1", "1e+", "--1", "nano"}) {
    EXPECT_FALSE(parseDecimal(text)) << text;
  }
}

TEST(Utf8, RefusesOverlongFormsSurrogatesAndCutCharacters) {
  EXPECT_TRUE(isUtf8("aé中😀"));
  for (const char* text :
       {"\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE4"}) {
    EXPECT_EQ(repairedUtf8(std::string("x") + text + "y"), "x\uFFFDy");
  }
}

TEST(VectorReader, WhateverItKeepsOfADamagedFileLoads) {
  Random random(1);
  int kept = 0;
  for (const char* name : {"word2vec.bin", "word2vec.txt", "glove.txt"}) {
    const Bytes whole = fixture(name);
    ASSERT_EQ(fuzz::readInChunks(whole, 100, {}).rows, 40);
    for (int trial = 0; trial < 40; ++trial) {
      Bytes file = whole;
      for (int i = 0; i < 8; ++i) file[random.below(file.size())] = random.below(256);
      file.erase(file.end() - random.below(200), file.end());
      const Bytes shard = fuzz::readInChunks(file, 100, {0, false, true, trial % 2 == 0, 1}).shard;
      if (shard.empty()) continue;
      ++kept;
      EXPECT_TRUE(fuzz::loads(shard));
    }
  }
  EXPECT_GT(kept, 100);
}

TEST(Reader, ReadsLargeChunksAsItDoesSmallOnes) {
  Random random(3);
  // The longer rows do not end within a chunk's start.
  for (const int dimensions : {50, 4000}) {
    std::string text;
    for (int row = 0; row < 80000 / dimensions; ++row) {
      text += "w" + std::to_string(row);
      for (int at = 0; at < dimensions; ++at) text += " " + std::to_string(random.normal());
      text += '\n';
    }
    const Bytes file(text.begin(), text.end());
    const auto small = fuzz::readInChunks(file, 1000, {});
    EXPECT_EQ(small.rows, 80000 / dimensions);
    for (const int size : {16385, 50000})
      EXPECT_EQ(fuzz::readInChunks(file, size, {}).shard, small.shard);
  }
}

}  // namespace
}  // namespace relata
