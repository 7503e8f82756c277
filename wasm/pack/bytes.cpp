#include "pack/bytes.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace relata {
namespace {

// Far above anything that is learned, and low enough that no model's sums can overflow into NaN.
constexpr float kLargestNumber = 1e12F;
constexpr float kLargestWeight = 1e3F;

ByteView viewOf(const void* data, size_t size) { return {static_cast<const uint8_t*>(data), size}; }

}  // namespace

Bytes zeroBytes(size_t size) { return Bytes(size); }

ByteWriter::ByteWriter(FileType type) {
  raw(viewOf(type.tag.data(), type.tag.size()));
  count(type.version);
}

void ByteWriter::count(size_t value) {
  const auto narrow = static_cast<uint32_t>(value);
  raw(viewOf(&narrow, sizeof narrow));
}

void ByteWriter::number(float value) { raw(viewOf(&value, sizeof value)); }

void ByteWriter::reserve(size_t more) {
  if (size_ + more <= bytes_.size()) return;
  Bytes grown = zeroBytes(std::max(2 * size_, size_ + more));
  std::copy_n(bytes_.data(), size_, grown.data());
  bytes_.swap(grown);
}

void ByteWriter::raw(ByteView bytes) {
  reserve(bytes.size());
  std::ranges::copy(bytes, bytes_.data() + size_);
  size_ += bytes.size();
}

Bytes ByteWriter::finish() {
  bytes_.resize(size_);
  return std::move(bytes_);
}

void ByteWriter::matrix(const Matrix& values, bool exact) {
  const auto byte = [this](uint8_t value) { raw({&value, 1}); };
  byte(exact ? 1 : 0);
  if (exact) {
    raw(viewOf(values.data(), values.size() * sizeof(float)));
    return;
  }
  for (Index row = 0; row < values.rows(); ++row) {
    const float step = values.row(row).cwiseAbs().maxCoeff() / 127;
    number(step);
    for (const float value : values.row(row)) {
      byte(static_cast<uint8_t>(step > 0 ? std::lround(value / step) : 0));
    }
  }
}

ByteReader::ByteReader(ByteView bytes, FileType type) : rest_(bytes) {
  require(std::ranges::equal(raw(type.tag.size()), viewOf(type.tag.data(), type.tag.size())));
  version_ = count(INT32_MAX);
  require(version_ > 0);
  if (version_ > type.version) throw std::runtime_error("it was made by a newer version of Relata");
}

int ByteReader::count(size_t most) {
  uint32_t value = 0;
  std::memcpy(&value, raw(sizeof value).data(), sizeof value);
  require(value <= most && value <= INT32_MAX);
  return static_cast<int>(value);
}

float ByteReader::number() {
  float value = 0;
  std::memcpy(&value, raw(sizeof value).data(), sizeof value);
  require(std::abs(value) <= kLargestNumber);
  return value;
}

ByteView ByteReader::raw(uint64_t size) {
  if (size > rest_.size()) throw std::runtime_error("it is cut short");
  const ByteView taken = rest_.first(size);
  rest_ = rest_.subspan(size);
  return taken;
}

Matrix ByteReader::matrix(Index rows, Index columns) {
  const bool exact = raw(1)[0] != 0;
  require(static_cast<uint64_t>(rows) * columns <= rest_.size());
  Matrix values(rows, columns);
  for (Index row = 0; row < rows; ++row) {
    if (exact) {
      for (float& value : values.row(row)) value = number();
      continue;
    }
    const float step = number();
    const ByteView codes = raw(columns);
    for (Index column = 0; column < columns; ++column) {
      values(row, column) = step * static_cast<float>(static_cast<int8_t>(codes[column]));
    }
  }
  require((values.array().abs() <= kLargestWeight).all());
  return values;
}

void ByteReader::finish() const { require(rest_.empty()); }

void ByteReader::require(bool condition) {
  if (!condition) throw std::runtime_error("it is damaged");
}

}  // namespace relata
