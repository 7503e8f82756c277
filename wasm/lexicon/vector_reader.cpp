#include "lexicon/vector_reader.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

#include "lexicon/text_row.h"

namespace relata {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr size_t kLongestLine = 1 << 20;
// In a binary file, where a longer one means that the rows are out of step.
constexpr size_t kLongestWord = 4096;
constexpr size_t kChunkStart = 1 << 14;
constexpr int kProblemsNamed = 5;

// Trained values have these sizes. Bytes read at the wrong offset soon give others.
bool plausible(std::span<const float> values) {
  return std::ranges::all_of(
      values, [](float v) { return v == 0 || (std::abs(v) > 1e-12F && std::abs(v) < 1e12F); });
}

// Empty for a vector whose length and direction floats can hold.
std::string_view faultOf(std::span<const float> values) {
  const float square = asVector(values).squaredNorm();
  if (square > 1e-30F && square < 1e30F) return {};
  if (!asVector(values).allFinite()) return "holds NaN or infinity";
  if ((asVector(values).array() == 0).all()) return "is a zero vector, which has no direction";
  return "has values too large or too small to compute with";
}

}  // namespace

bool VectorReader::feed(ByteView chunk) {
  if (report_.stopped) return false;
  std::string_view text(reinterpret_cast<const char*>(chunk.data()), chunk.size());
  // Once the chunk's start has ended the pending rows, the rest is read where it lies.
  if (writer_ && text.size() > kChunkStart) {
    pending_.append(text.substr(0, kChunkStart));
    pending_.erase(0, readRows(pending_, false));
    if (pending_.size() <= kChunkStart) {
      text.remove_prefix(kChunkStart - pending_.size());
      pending_ = text.substr(readRows(text, false));
      return !report_.stopped;
    }
    text.remove_prefix(kChunkStart);
  }
  pending_.append(text);
  if (!writer_ && pending_.size() >= kFormatSample) begin();
  if (writer_) pending_.erase(0, readRows(pending_, false));
  return !report_.stopped;
}

const ReadReport& VectorReader::finish() {
  if (!writer_) begin();
  pending_.erase(0, readRows(pending_, true));
  slots_ = std::vector<Slot>();
  report_.stopped = report_.stopped && report_.rows != report_.expected;
  return report_;
}

ShardWriter& VectorReader::writer() {
  if (!writer_) throw std::logic_error("Nothing has been read.");
  return *writer_;
}

void VectorReader::begin() {
  format_ =
      detectFormat(std::string_view(pending_).substr(0, kFormatSample), !options_.labels.empty());
  writer_ = std::make_unique<ShardWriter>(format_.dimensions, options_.exact, options_.seed);
  const bool prefixed = std::string_view(pending_).substr(format_.start).starts_with("/c/");
  if (!options_.skipPhrases && !options_.skipBad && !prefixed) {
    requireRoom(options_.limit > 0 ? std::min(options_.limit, format_.rows) : format_.rows);
  }
  pending_.erase(0, format_.start);
  line_ = format_.binary ? 0 : format_.linesBefore;
  values_.resize(format_.dimensions);
  report_.binary = format_.binary;
  report_.wordless = format_.wordless;
  report_.stopped = format_.wordless && options_.labels.empty();
  report_.dimensions = format_.dimensions;
  report_.expected = format_.rows;
}

void VectorReader::requireRoom(int words) const {
  const size_t most = std::min<size_t>(kMostWords, kMostVectorBytes / writer_->layout().rowBytes());
  if (words <= static_cast<int>(most)) return;
  throw std::length_error("The file has " + std::to_string(std::max(words, format_.rows)) +
                          " rows or more, but a pack holds at most " + std::to_string(most) +
                          " such words. Keep only the first words, or leave out phrases.");
}

size_t VectorReader::readRows(std::string_view text, bool ended) {
  std::string_view rest = text;
  while (!report_.stopped && !rest.empty()) {
    const size_t used = format_.binary ? readBinary(rest, ended) : readLine(rest, ended);
    if (used == 0) break;
    rest.remove_prefix(used);
  }
  return text.size() - rest.size();
}

size_t VectorReader::readLine(std::string_view rest, bool ended) {
  const size_t end = rest.find(format_.lineEnd);
  const std::string_view line = rest.substr(0, end);
  if (line.size() > kLongestLine) {
    throw std::length_error("Line " + std::to_string(line_ + 1) + " is longer than 1 MB.");
  }
  if (end == kNowhere && !ended) return 0;
  ++line_;
  const size_t used = std::min(rest.size(), line.size() + 1);
  if (trimmedEnd(line).empty()) return used;

  if (format_.wordless) {
    const std::string row = std::string("w ").append(line);
    const std::string_view label = nextLabel();
    if (parseRow(row, values_) == "w") {
      take(label);
    } else {
      ++report_.rows;
      reject(label, "does not hold " + std::to_string(format_.dimensions) + " numbers");
    }
    return used;
  }

  const auto word = parseRow(line, values_);
  // The last row of a file that is cut short may have lost digits, even if it parses.
  const int missing = format_.rows - report_.rows;
  if (end == kNowhere && missing > (word ? 1 : 0)) return used;
  if (word) {
    take(*word);
    return used;
  }
  ++report_.rows;
  std::string_view start = trimmedEnd(line);
  const int numbers = countNumbers(line);
  for (int i = 0; i < numbers; ++i) takeLastField(start);
  std::string why = "has " + std::to_string(numbers) + " numbers instead of " +
                    std::to_string(format_.dimensions);
  std::string_view before = start;
  const std::string_view field = takeLastField(before);
  if (!before.empty() && numbers < format_.dimensions) {
    why.append(" after \"").append(field.substr(0, 20)).append("\", which is not a number");
  }
  reject(start.substr(0, start.find_first_of(" \t")), why);
  return used;
}

// Blank once the labels have run out.
std::string_view VectorReader::nextLabel() {
  std::string_view rest = std::string_view(options_.labels).substr(labelsUsed_);
  const std::string_view label = rest.substr(0, rest.find('\n'));
  labelsUsed_ += std::min(rest.size(), label.size() + 1);
  return label;
}

// A space ends the word, unless the values make sense only after a later one ("new york").
size_t VectorReader::wordLength(std::string_view row) {
  const size_t size = values_.size() * sizeof(float);
  const auto fitsAfter = [&](size_t space) {
    if (row.size() - space <= size) return false;
    std::memcpy(values_.data(), &row[space + 1], size);
    return plausible(values_);
  };
  const std::string_view start = row.substr(0, kLongestWord);
  const size_t first = start.find(' ');
  if (first == kNowhere) return first;
  for (size_t at = first + 1; at < start.size() && static_cast<uint8_t>(row[at]) >= ' '; ++at) {
    if (row[at] != ' ') continue;
    if (fitsAfter(first)) break;
    if (isUtf8(row.substr(first, at - first)) && fitsAfter(at)) return at;
  }
  return first;
}

size_t VectorReader::readBinary(std::string_view rest, bool ended) {
  // word2vec ends each row with a line break, and gensim does not.
  if (rest[0] == '\n') return 1;
  const size_t size = values_.size() * sizeof(float);
  if (!ended && rest.size() <= kLongestWord + size) return 0;
  const size_t length = wordLength(rest);
  if (length == kNowhere && rest.size() >= kLongestWord) {
    throw std::invalid_argument("Row " + std::to_string(line_ + 1) +
                                " does not start with a word. The file is damaged.");
  }
  if (length == kNowhere || rest.size() - length <= size) return 0;
  ++line_;
  std::memcpy(values_.data(), &rest[length + 1], size);
  take(rest.substr(0, length));
  return length + 1 + size;
}

void VectorReader::take(std::string_view word) {
  ++report_.rows;
  if (const size_t end = word.starts_with("/c/") ? word.find('/', 3) : kNowhere; end != kNowhere) {
    if (word.substr(3, end - 3) != options_.language) {
      ++report_.foreign;
      return;
    }
    ++report_.prefixed;
    word.remove_prefix(end + 1);
  }
  if (word.empty()) {
    ++report_.blank;
    return;
  }
  if (options_.skipPhrases && word.find_first_of("_ ") != kNowhere) {
    ++report_.phrases;
    return;
  }
  if (word.find('\n') != kNowhere) return reject(word, "has a line break in its word");
  if (const auto fault = faultOf(values_); !fault.empty()) return reject(word, fault);

  const std::string repaired = isUtf8(word) ? "" : repairedUtf8(word);
  if (!repaired.empty()) word = repaired;
  int& slot = slotOf(word);
  if (slot >= 0) {
    ++report_.repeated;
    return;
  }
  requireRoom(report_.kept + 1);
  writer_->add(word, values_);
  slot = report_.kept++;
  if (!repaired.empty()) ++report_.repaired;
  report_.stopped = report_.kept == options_.limit;
}

void VectorReader::reject(std::string_view word, std::string_view why) {
  report_.stopped = !options_.skipBad;
  if (++report_.bad > kProblemsNamed) return;
  std::string problem = (format_.binary ? "Row " : "Line ") + std::to_string(line_);
  problem.append(" (\"").append(word.substr(0, 40)).append("\") ").append(why);
  std::ranges::replace_if(problem, [](char c) { return static_cast<uint8_t>(c) < ' '; }, ' ');
  report_.problems.append(repairedUtf8(problem)).append(".\n");
}

int& VectorReader::slotOf(std::string_view word) {
  if (2 * report_.kept >= std::ssize(slots_)) {
    std::vector<Slot> grown(std::max<size_t>(1024, 2 * slots_.size()));
    for (const Slot& slot : slots_) {
      if (slot.place < 0) continue;
      size_t at = slot.hash & (grown.size() - 1);
      while (grown[at].place >= 0) at = (at + 1) & (grown.size() - 1);
      grown[at] = slot;
    }
    slots_.swap(grown);
  }
  const auto hash = static_cast<uint32_t>(std::hash<std::string_view>()(word));
  for (size_t at = hash;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.place < 0) slot.hash = hash;
    if (slot.place < 0 || (slot.hash == hash && writer_->word(slot.place) == word))
      return slot.place;
  }
}

}  // namespace relata
