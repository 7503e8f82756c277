// Reading users' word-vector files.

#include "bindings/lists.h"
#include "lexicon/vector_reader.h"

namespace relata::bindings {
namespace {

bool feed(VectorReader& reader, const Bytes& chunk) { return reader.feed(chunk); }
ReadReport finish(VectorReader& reader) { return reader.finish(); }
ShardWriter* takeWriter(VectorReader& reader) {
  return new ShardWriter(std::move(reader.writer()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(vectors) {
  using namespace emscripten;
  value_object<ReadOptions>("ReadOptions")
      .field("limit", &ReadOptions::limit)
      .field("skipPhrases", &ReadOptions::skipPhrases)
      .field("skipBad", &ReadOptions::skipBad)
      .field("labels", &ReadOptions::labels)
      .field("language", &ReadOptions::language)
      .field("exact", &ReadOptions::exact)
      .field("seed", &ReadOptions::seed);
  value_object<ReadReport>("ReadReport")
      .field("wordless", &ReadReport::wordless)
      .field("prefixed", &ReadReport::prefixed)
      .field("foreign", &ReadReport::foreign)
      .field("binary", &ReadReport::binary)
      .field("dimensions", &ReadReport::dimensions)
      .field("expected", &ReadReport::expected)
      .field("rows", &ReadReport::rows)
      .field("kept", &ReadReport::kept)
      .field("phrases", &ReadReport::phrases)
      .field("repeated", &ReadReport::repeated)
      .field("blank", &ReadReport::blank)
      .field("repaired", &ReadReport::repaired)
      .field("bad", &ReadReport::bad)
      .field("problems", &ReadReport::problems)
      .field("stopped", &ReadReport::stopped);
  class_<VectorReader>("VectorReader")
      .constructor<ReadOptions>()
      .function("feed", &feed)
      .function("finish", &finish)
      .function("takeWriter", &takeWriter, allow_raw_pointers());
}

}  // namespace relata::bindings
