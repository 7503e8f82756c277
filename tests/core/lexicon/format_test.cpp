#include <gtest/gtest.h>

#include "lexicon/links.h"
#include "toy.h"

namespace relata {
namespace {

constexpr int kWords = 300;

std::vector<std::vector<Link>> randomRows(Random& random) {
  std::vector<std::vector<Link>> rows(random.below(20));
  for (auto& row : rows) {
    for (WordId word = random.below(200); word < kWords; word += random.below(200)) {
      row.push_back({word, static_cast<uint8_t>(random.below(kKinds)),
                     static_cast<LinkSource>(random.below(kLinkSources)),
                     static_cast<uint8_t>(1 + random.below(15))});
    }
  }
  return rows;
}

TEST(Format, LinksSurviveARoundTrip) {
  Random random(1);
  for (int round = 0; round < 50; ++round) {
    const auto rows = randomRows(random);
    Links links(kWords);
    links.addShard(Links::write(round, rows));
    std::vector<std::vector<Link>> back;
    for (size_t i = 0; i < rows.size(); ++i) {
      const auto row = links.from(round + static_cast<int>(i));
      ASSERT_EQ(row.size(), rows[i].size());
      for (size_t j = 0; j < row.size(); ++j) {
        const auto [word, kind, source, level, stored] = rows[i][j];
        EXPECT_TRUE(row[j].word == word && row[j].kind == kind && row[j].source == source &&
                    row[j].level == level);
      }
    }
  }
}

TEST(Format, MatricesSurviveARoundTrip) {
  const Matrix values = toyVectors(5, 9);
  ByteWriter writer({"TEST", 1});
  writer.matrix(values, true);
  writer.matrix(values, false);
  const Bytes bytes = writer.finish();
  ByteReader reader(bytes, {"TEST", 1});
  EXPECT_TRUE(reader.matrix(5, 9) == values);
  EXPECT_LE((reader.matrix(5, 9) - values).cwiseAbs().maxCoeff(),
            values.cwiseAbs().maxCoeff() / 254);
  reader.finish();
}

TEST(Format, EveryTruncationIsRefusedAndChangesNothing) {
  Random random(2);
  const Bytes words = toyShard(toyVectors(6, 32), false, 0, 6);
  const Bytes rows = Links::write(0, randomRows(random));
  Lexicon lexicon(kWords, {32, false});
  Links links(kWords);
  for (size_t size = 0; size < words.size(); ++size) {
    EXPECT_THROW(lexicon.addShard(ByteView(words).first(size)), std::runtime_error);
  }
  for (size_t size = 0; size < rows.size(); ++size) {
    EXPECT_THROW(links.addShard(ByteView(rows).first(size)), std::runtime_error);
  }
  EXPECT_FALSE(lexicon.has(0));
  lexicon.addShard(words);
  EXPECT_TRUE(lexicon.has(5));
}

TEST(Format, RefusesOtherVersionsLayoutsAndRepeats) {
  Bytes shard = toyShard(toyVectors(6, 32), false, 0, 6);
  EXPECT_THROW(Lexicon(6, {64, false}).addShard(shard), std::runtime_error);
  EXPECT_THROW(Lexicon(5, {32, false}).addShard(shard), std::runtime_error);
  Lexicon lexicon(6, {32, false});
  lexicon.addShard(shard);
  EXPECT_THROW(lexicon.addShard(shard), std::runtime_error);
  ++shard[4];
  EXPECT_THROW(readShard(shard), std::runtime_error);
}

}  // namespace
}  // namespace relata
