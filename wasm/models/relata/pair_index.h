#pragma once

// Finds pairs that are related as a given one is. The index holds the signs of many pairs'
// embeddings and their kinds of link, which pick a few hundred for the encoder to judge exactly.

#include "models/relata/evidence.h"

namespace relata {

// The semantic distance of two pairs: 1 − cos(a + b, c + d).
float pairDistance(const TermPair& one, const TermPair& other);

struct Analogue {
  WordPair pair;
  // The agreement of the two pairs' codes, over both directions: 1 at most.
  float fit;
  float distance;
};

struct AnalogueRequest {
  // Two rows: a pair's description, or a named relation's profile, and that of its converse.
  Descriptions relation;
  // What distances are measured from: the source pair, or a topic. Its words are not used again.
  TermPair around;
  float leastDistance;
  float mostDistance;
  int top;
  Filter filter;
};

class PairIndex {
 public:
  // Of the lists' strong, typed links between common words, and of `others`.
  PairIndex(const Encoder& encoder, const Lexicon& lexicon, const Links& links,
            std::vector<WordPair> others);
  PairIndex(int scannedWords, ByteReader& reader);
  void write(ByteWriter& writer) const;

  // Best first, with no word twice. Every scanned word must be loaded.
  std::vector<Analogue> find(const Encoder& encoder, const Lexicon& lexicon,
                             const AnalogueRequest& request) const;

 private:
  static constexpr int kSignBytes = Encoder::kEmbedding / 8;

  // Each pair stands once, and is searched in both directions.
  std::vector<WordPair> pairs_;
  Bytes signs_;
  // The kind of the strongest listed link from first to second, if any.
  Bytes kinds_;
};

}  // namespace relata
