// Fuzzes the pack loader. Random bytes would never pass a file's first checks, so the input is a
// byte for the precision and the model, then edits to a sound pack. An edit is a byte for the
// file and action, a two-byte place, a length, and that many bytes.

#include <algorithm>
#include <cstdlib>

#include "damaged_pack.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace relata;
  static const std::vector<Bytes> kSamples[] = {fuzz::samplePack(false), fuzz::samplePack(true)};
  if (size == 0) return 0;
  const bool exact = (data[0] & 1) != 0;
  std::vector<Bytes> files = kSamples[exact ? 1 : 0];
  for (ByteView edits(data + 1, size - 1); edits.size() >= 4;) {
    Bytes& file = files[(edits[0] & 15) % files.size()];
    const int action = edits[0] >> 4;
    const auto place = static_cast<Index>((edits[1] | edits[2] << 8) % (file.size() + 1));
    const ByteView bytes = edits.subspan(4, std::min<size_t>(edits[3] % 16, edits.size() - 4));
    const Index covered = std::min(std::ssize(bytes), std::ssize(file) - place);
    const auto at = file.begin() + place;
    if (action == 15) {
      file.resize(place);
    } else if (action == 14) {
      file.erase(at, at + covered);
    } else if (action == 13) {
      file.insert(at, bytes.begin(), bytes.end());
    } else {
      std::copy_n(bytes.begin(), covered, at);
    }
    edits = edits.subspan(4 + bytes.size());
  }
  const Model& model = *models()[data[0] / 2 % models().size()];
  if (!fuzz::refusedOrSound(files, exact, model)) std::abort();
  return 0;
}
