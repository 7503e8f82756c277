#pragma once

// Tells the kinds of word-vector file apart by their content; their names cannot be trusted.

#include <string_view>

namespace relata {

struct VectorFormat {
  // word2vec's binary form. Otherwise text: word2vec's and fastText's has a header, GloVe's none.
  bool binary = false;
  int dimensions = 0;
  // As the header gives them, or −1 without one.
  int rows = -1;
  // The lines hold only numbers, as in Embedding Projector's file.
  bool wordless = false;
  // Where the first row begins, and the lines before it.
  size_t start = 0;
  int linesBefore = 0;
  char lineEnd = '\n';
};

// How much of a file's start `detectFormat` needs: a few rows at the most dimensions.
constexpr size_t kFormatSample = 1 << 18;

// Throws if this is no word-vector file, or its header claims absurd sizes. `labelled` says that
// the words come from another file.
VectorFormat detectFormat(std::string_view sample, bool labelled = false);

}  // namespace relata
