#pragma once

// The binary files of a pack. Each starts with a four-letter tag and a format version.
// Numbers are little-endian.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "common/matrix.h"
#include "pack/file_types.h"

namespace relata {

using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;

// For the bindings, which are built for size and would clear them a byte at a time.
Bytes zeroBytes(size_t size);

class ByteWriter {
 public:
  explicit ByteWriter(FileType type);

  void count(size_t value);
  void number(float value);
  void raw(ByteView bytes);
  void reserve(size_t more);
  // As floats, or as signed bytes with one scale for each row.
  void matrix(const Matrix& values, bool exact);
  void vector(const Vector& values, bool exact) { matrix(values.transpose(), exact); }

  Bytes finish();

 private:
  // Grown here: a vector's own code for that is shared with the bindings, and copies byte by byte.
  Bytes bytes_;
  size_t size_ = 0;
};

// Checks every read, and throws before it allocates anything that the bytes cannot fill.
class ByteReader {
 public:
  ByteReader(ByteView bytes, FileType type);

  // The file's own, from 1 to its type's.
  int version() const { return version_; }

  int count(size_t most);
  float number();
  ByteView raw(uint64_t size);
  Matrix matrix(Index rows, Index columns);
  Vector vector(Index size) { return matrix(1, size).transpose(); }

  // Throws if anything is left over.
  void finish() const;
  // Throws unless the condition holds.
  static void require(bool condition);

 private:
  ByteView rest_;
  int version_;
};

}  // namespace relata
