#pragma once

// Reads word2vec binary and text, GloVe, fastText .vec and Embedding Projector's files, a chunk at
// a time. Memory grows with the words that are kept, never with what a header claims.

#include <memory>
#include <string>
#include <vector>

#include "lexicon/shard.h"
#include "lexicon/vector_format.h"

namespace relata {

struct ReadOptions {
  // Stops once this many words are kept; 0 for no limit.
  int limit = 0;
  // Leaves out words that hold an underscore or a space.
  bool skipPhrases = false;
  // Goes on after a bad row.
  bool skipBad = false;
  bool exact = false;
  int seed = 1;
  // The words of a file that has only numbers, each ended by a line break.
  std::string labels{};
  // Of words such as Numberbatch's "/c/en/cat", keeps those of this language, without the prefix.
  std::string language = "en";
};

struct ReadReport {
  bool binary = false;
  // The file has no words. Without labels, nothing is read.
  bool wordless = false;
  int dimensions = 0;
  // As the header gives them, or −1.
  int expected = -1;
  // The rows that were read to their end, whether kept or not.
  int rows = 0;
  int kept = 0;
  int phrases = 0;
  // Prefixed words of the chosen language, and of others.
  int prefixed = 0;
  int foreign = 0;
  // Later rows of a word that was kept already.
  int repeated = 0;
  // Rows whose word is only white space.
  int blank = 0;
  // Kept words that were not UTF-8.
  int repaired = 0;
  int bad = 0;
  // What is wrong with the first few bad rows, one a line.
  std::string problems;
  // The limit or a bad row ended the reading early.
  bool stopped = false;
};

class VectorReader {
 public:
  explicit VectorReader(const ReadOptions& options) : options_(options) {}

  // Returns whether it wants more. The result is the same however the file is divided.
  bool feed(ByteView chunk);
  const ReadReport& finish();

  // The kept words, in the file's order. Needs finish().
  ShardWriter& writer();

 private:
  // With the hash at hand, neither probing nor growing has to fetch other words.
  struct Slot {
    uint32_t hash = 0;
    int place = -1;
  };

  void begin();
  // These return the bytes that they used, or 0 if `rest` holds no whole row.
  size_t readRows(std::string_view text, bool ended);
  size_t readLine(std::string_view rest, bool ended);
  size_t readBinary(std::string_view rest, bool ended);
  std::string_view nextLabel();
  size_t wordLength(std::string_view row);
  void take(std::string_view word);
  void reject(std::string_view word, std::string_view why);
  void requireRoom(int words) const;
  int& slotOf(std::string_view word);

  ReadOptions options_;
  ReadReport report_;
  VectorFormat format_;
  std::unique_ptr<ShardWriter> writer_;
  std::string pending_;
  int line_ = 0;
  size_t labelsUsed_ = 0;
  std::vector<float> values_;
  // An open-addressing table of the kept words' places in the writer.
  std::vector<Slot> slots_;
};

}  // namespace relata
