#pragma once

#include "common/random.h"
#include "lexicon/links.h"
#include "relations/relation.h"

namespace relata {

// Random numbers that belong to a pair, whichever its order and wherever it occurs.
Random drawFor(WordPair pair, uint64_t purpose);

// An endless shuffled stream of the links between scanned words, mixed with unlinked pairs.
class LinkExamples {
 public:
  struct Example {
    WordPair pair;
    int kind;
  };

  LinkExamples(const Lexicon& lexicon, const Links& links, std::vector<WordPair> withheld,
               Random& random);

  // The examples in one pass.
  size_t size() const { return size_; }
  Example next(Random& random);
  // In either order.
  bool withholds(WordPair pair) const;

 private:
  void drawPass(Random& random);

  const Lexicon& lexicon_;
  const Links& links_;
  std::vector<WordPair> withheld_;
  std::vector<Example> waiting_;
  size_t size_;
};

}  // namespace relata
