// Fuzzes the word-vector readers. The input is a file; its length chooses the options.

#include <cstdlib>

#include "read_in_chunks.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace relata;
  const ReadOptions options{size % 7 == 0 ? 3 : 0, size % 5 == 0, size % 3 != 0, size % 2 == 0, 1};
  Bytes file(data, data + size);
  // Rows are streamed only after the format's sample, so some inputs are repeated to pass it.
  while (size % 61 == 60 && file.size() < kFormatSample + 2 * size) {
    file.insert(file.end(), data + size / 2, data + size);
  }
  const fuzz::Outcome whole = fuzz::readInChunks(file, SIZE_MAX, options);
  const bool sound = whole == fuzz::readInChunks(file, 1 + size % 1009, options) &&
                     isUtf8(whole.error) && isUtf8(whole.problems) &&
                     (whole.shard.empty() || fuzz::loads(whole.shard));
  if (!sound) std::abort();
  return 0;
}
