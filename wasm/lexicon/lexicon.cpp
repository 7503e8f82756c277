#include "lexicon/lexicon.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "common/algebra.h"
#include "common/simd.h"

namespace relata {
namespace {

// Keeps the best `count` in a heap whose root is the worst of them.
class Best {
 public:
  explicit Best(int count) : count_(std::max(count, 1)) {}

  // The score that a word must reach to be worth offering.
  float bar() const { return bar_; }

  void offer(Scored scored) {
    heap_.push_back(scored);
    std::push_heap(heap_.begin(), heap_.end());
    if (heap_.size() > count_) {
      std::pop_heap(heap_.begin(), heap_.end());
      heap_.pop_back();
    }
    if (heap_.size() == count_) bar_ = heap_.front().score;
  }

  std::vector<Scored> sorted() {
    std::sort_heap(heap_.begin(), heap_.end());
    return std::move(heap_);
  }

 private:
  size_t count_;
  float bar_ = -std::numeric_limits<float>::infinity();
  std::vector<Scored> heap_;
};

}  // namespace

Lexicon::Lexicon(int size, int scanned, Layout layout)
    : layout_(layout), scanned_(scanned), core_(scanned) {
  ByteReader::require(scanned > 0 && scanned <= size && size <= kMostWords &&
                      layout.dimensions > 0 && layout.dimensions <= kMostDimensions &&
                      (layout.exact || layout.dimensions % kCodeGroup == 0));
  if (static_cast<uint64_t>(size) * layout.rowBytes() > kMostVectorBytes) {
    throw std::length_error("The vectors take more than the limit of 2 GB.");
  }
  words_.resize(size);
  infos_.resize(size);
  inverseLengths_.resize(size);
  rows_.resize(size * layout.rowBytes());
  slots_.assign(std::bit_ceil(2U * size), kNoWord);
  if (!layout.exact) signs_ = SignIndex(scanned, layout.dimensions);
}

void Lexicon::addShard(ByteView bytes) {
  const Shard shard = readShard(bytes);
  const int count = static_cast<int>(shard.words.size());
  ByteReader::require(shard.layout == layout_ && count > 0 && shard.start + count <= size());
  for (int i = 0; i < count; ++i) ByteReader::require(!has(shard.start + i));

  std::ranges::copy(shard.rows(), &rows_[shard.start * layout_.rowBytes()]);
  std::vector<float> inverses(count);
  for (int i = 0; i < count; ++i) {
    const WordId word = shard.start + i;
    inverses[i] = 1 / (exact() ? floats(word).norm() : rowLength(row(word), dimensions()));
    ByteReader::require(std::isnormal(inverses[i]));
  }

  const char* first = shard.words.front().data();
  const char* kept = letters_.emplace_back(first, &shard.words.back().back() + 1).data();
  for (int i = 0; i < count; ++i) {
    const WordId word = shard.start + i;
    words_[word] = {kept + (shard.words[i].data() - first), shard.words[i].size()};
    infos_[word] = shard.infos[i];
    inverseLengths_[word] = inverses[i];
    slots_[slotOf(words_[word])] = word;
  }
  signs_.add(shard);
}

void Lexicon::setClusters(int size, int core) {
  ByteReader::require(!exact() && size > 0 && core > 0 && core % size == 0 && core < scanned_);
  clusterSize_ = size;
  core_ = core;
}

void Lexicon::readCentres(ByteView bytes) {
  Lexicon centres((scanned_ + clusterSize_ - 1) / clusterSize_, layout_);
  centres.addShard(bytes);
  centres_ = std::make_shared<const Lexicon>(std::move(centres));
}

bool Lexicon::extend(Reach& reach, WordId word) const {
  if (word >= scanned_ || reach.covers(word)) return false;
  reach.starts.push_back(reach.startOf(word));
  return true;
}

void Lexicon::extend(Reach& reach, int count, const Vector& query, float priorWeight) const {
  if (!centres_) return;
  Vector fits = centres_->scores(query, priorWeight);
  fits.head(core_ / clusterSize_).setConstant(-std::numeric_limits<float>::max());
  for (const Scored& cluster : centres_->best(fits, count, {}))
    extend(reach, cluster.word * clusterSize_);
}

size_t Lexicon::slotOf(std::string_view text) const {
  const size_t mask = slots_.size() - 1;
  size_t slot = std::hash<std::string_view>()(text) & mask;
  while (slots_[slot] != kNoWord && words_[slots_[slot]] != text) slot = (slot + 1) & mask;
  return slot;
}

WordId Lexicon::find(std::string_view text) const { return slots_[slotOf(text)]; }

bool Lexicon::admits(WordId word, const Filter& filter) const {
  return has(word) && (filter.allowBlocked || !infos_[word].blocked()) &&
         std::ranges::find(filter.excluded, word) == filter.excluded.end();
}

Eigen::Map<const Vector> Lexicon::floats(WordId word) const {
  return {reinterpret_cast<const float*>(row(word)), dimensions()};
}

void Lexicon::decode(WordId word, float* values) const {
  if (!has(word)) throw std::out_of_range("That word is not loaded.");
  if (exact()) {
    Eigen::Map<Vector>(values, dimensions()) = floats(word) * inverseLengths_[word];
  } else {
    decodeRow(row(word), dimensions(), inverseLengths_[word], values);
  }
}

// Lets the waits for memory overlap.
void Lexicon::prefetch(std::span<const WordId> words) const {
  const size_t bytes = layout_.rowBytes();
  unsigned sum = 0;
  for (const WordId word : words) {
    sum += simd::touch(row(word), bytes) + infos_[word].prior +
           std::bit_cast<unsigned>(inverseLengths_[word]);
  }
  [[maybe_unused]] const volatile unsigned kept = sum;
}

Vector Lexicon::vector(WordId word) const {
  Vector values(dimensions());
  decode(word, values.data());
  return values;
}

Matrix Lexicon::vectors(std::span<const WordId> words) const {
  Matrix rows(words.size(), dimensions());
  for (Index i = 0; i < rows.rows(); ++i) decode(words[i], rows.row(i).data());
  return rows;
}

Vector Lexicon::scores(const Vector& query, float priorWeight) const {
  const Vector direction = unit(query);
  const CodedQuery coded(direction);
  Vector all = Vector::Zero(size());
  for (WordId word = 0; word < size(); ++word) {
    if (inverseLengths_[word] == 0) continue;
    const float dot = exact() ? floats(word).dot(direction) : coded.dot(row(word));
    all[word] = score(word, dot, priorWeight);
  }
  return all;
}

std::vector<Scored> Lexicon::best(const Vector& scores, int count, const Filter& filter) const {
  Best best(count);
  constexpr int kRun = 16;
  for (WordId start = 0; start < scanned_; start += kRun) {
    // Few runs hold a word that reaches the bar.
    if (start + kRun <= scanned_ && scores.segment<kRun>(start).maxCoeff() < best.bar()) continue;
    for (WordId word = start; word < std::min(scanned_, start + kRun); ++word) {
      if (scores[word] >= best.bar() && admits(word, filter)) best.offer({word, scores[word]});
    }
  }
  return best.sorted();
}

std::vector<Scored> Lexicon::search(const Vector& query, int count, const Filter& filter,
                                    float priorWeight) const {
  if (exact()) return best(scores(query, priorWeight), count, filter);
  const Vector direction = unit(query);
  const CodedQuery coded(direction);
  Best best(count);
  signs_.scan(direction, priorWeight, [&](std::span<const WordId> words) {
    prefetch(words);
    for (const WordId word : words) {
      const float found = score(word, coded.dot(row(word)), priorWeight);
      if (found >= best.bar() && admits(word, filter)) best.offer({word, found});
    }
    return best.bar();
  });
  return best.sorted();
}

std::vector<Scored> Lexicon::search(const Reach& reach, const Vector& query, int count,
                                    const Filter& filter, float priorWeight) const {
  if (reach.core == scanned_) return search(query, count, filter, priorWeight);
  const CodedQuery coded(unit(query));
  Best best(count);
  const auto scan = [&](WordId start, WordId end) {
    for (WordId word = start; word < end; ++word) {
      const float found = score(word, coded.dot(row(word)), priorWeight);
      if (found >= best.bar() && admits(word, filter)) best.offer({word, found});
    }
  };
  for (const WordId start : reach.starts) scan(start, std::min(scanned_, start + clusterSize_));
  scan(0, reach.core);
  return best.sorted();
}

}  // namespace relata
