#include "models/shared_work.h"

#include <gtest/gtest.h>

#include "toy_pack.h"

namespace relata {
namespace {

TEST(SharedWork, ScansTogetherExactlyAsOneByOne) {
  for (const bool exact : {false, true}) {
    Lexicon lexicon(300, 203, {64, exact});
    lexicon.addShard(toyShard(toyVectors(300, 64), exact, 0, 300));
    const std::vector<WordId> rare{210, 299};
    std::vector<Vector> queries;
    for (WordId count = 1; count <= 11; ++count) {
      queries.emplace_back(lexicon.vector(count) - 2 * lexicon.vector(3 * count));
      const std::vector<Vector> together = lexicon.scores(queries, rare);
      for (WordId i = 0; i < count; ++i) {
        const Vector alone = lexicon.scores(queries[i]);
        EXPECT_TRUE(together[i].head(203) == alone.head(203));
        EXPECT_TRUE(together[i].tail(2) == alone(rare));
      }
    }
  }
}

TEST(SharedWork, JudgesTogetherAsOneByOne) {
  const Pack pack = toyPack();
  const Given given = analogOf(pack, {0, 1});
  const Term cue = termOf(*pack.lexicon, 8);
  SharedWork work(pack, given, cue, {});
  for (const std::vector<WordId>& words : {std::vector{9, 20, 31}, {31, 5, 9, 77, 5, 6}}) {
    const Matrix rows = work.withCue(words);
    for (Index i = 0; i < rows.rows(); ++i) {
      const Vector alone = pack.relations.probabilities(cue.vector, pack.lexicon->vector(words[i]));
      EXPECT_LT((rows.row(i).transpose() - alone).cwiseAbs().maxCoeff(), 1e-5);
    }
  }
}

}  // namespace
}  // namespace relata
