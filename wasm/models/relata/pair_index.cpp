#include "models/relata/pair_index.h"

#include <algorithm>
#include <cmath>

#include "models/relata/spelling.h"

namespace relata {
namespace {

// Ids take three bytes, stored as three columns, which compresses better.
constexpr int kIdBytes = 3;

Matrix codesOf(const Encoder& encoder, const Lexicon& lexicon, std::span<const WordPair> pairs,
               bool backwards) {
  std::vector<WordId> firsts;
  std::vector<WordId> seconds;
  for (const auto [first, second] : pairs) {
    firsts.push_back(backwards ? second : first);
    seconds.push_back(backwards ? first : second);
  }
  return encoder.encode(lexicon.vectors(firsts), lexicon.vectors(seconds));
}

// For each byte of signs and each value that it may have, its part of the dot product with `code`.
std::vector<float> signTables(const Vector& code) {
  std::vector<float> tables(size_t{Encoder::kEmbedding / 8} * 256);
  for (size_t entry = 0; entry < tables.size(); ++entry) {
    for (size_t bit = 0; bit < 8; ++bit) {
      const float value = code[kKinds + entry / 256 * 8 + bit];
      tables[entry] += (entry >> bit & 1) != 0 ? value : -value;
    }
  }
  return tables;
}

int inverseOf(int kind) {
  const auto found = std::ranges::find(kLinkKinds, kLinkKinds[kind].inverse, &LinkKind::name);
  return static_cast<int>(found - kLinkKinds.begin());
}

int strongestKind(const Links& links, WordPair pair) {
  Scored best{kNoLink, 0};
  for (const Link& link : linksTo(links.from(pair.first), pair.second)) {
    if (link.source != LinkSource::kIndirect && link.about().semantic())
      best = std::min(
          best, {link.kind, link.strength() * (link.source == LinkSource::kWordnet ? 0.5F : 1)});
  }
  return best.word;
}

// Blends a code's guessed kinds with those that stored links give the pair.
void addKnownKinds(auto&& code, Vector known) {
  for (int kind = 0; kind < kKinds; ++kind) {
    if (!kLinkKinds[kind].semantic()) known[kind] = 0;
  }
  code.head(kKinds) = unit(Vector(code.head(kKinds)) + unit(known));
}

// One is the other with an ending: "dam" and "dams".
bool kindred(std::string_view one, std::string_view other) {
  constexpr size_t kLongestEnding = 3;
  const size_t shared = sharedStart(one, other);
  return shared >= 3 && shared + 1 >= std::min(one.size(), other.size()) &&
         shared + kLongestEnding >= std::max(one.size(), other.size());
}

}  // namespace

float pairDistance(const TermPair& one, const TermPair& other) {
  return 1 - cosine(one.first.vector + one.second.vector, other.first.vector + other.second.vector);
}

PairIndex::PairIndex(const Encoder& encoder, const Lexicon& lexicon, const Links& links,
                     std::vector<WordPair> others)
    : pairs_(std::move(others)) {
  // Words that most adults know (Zipf 2.75), and the first of each type that their lists name.
  constexpr int kLeastFrequency = 22;
  constexpr int kLeastLevel = 13;
  const auto common = [&](WordId word) {
    return lexicon.scans(word) && lexicon.info(word).frequency >= kLeastFrequency;
  };
  for (WordId cue = 0; cue < lexicon.scanned(); ++cue) {
    for (const Link& link : links.from(cue)) {
      if (link.source == LinkSource::kListed && link.about().semantic() &&
          link.level >= kLeastLevel && common(cue) && common(link.word))
        pairs_.push_back({cue, link.word});
    }
  }
  std::erase_if(pairs_,
                [&](WordPair pair) { return !lexicon.scans(std::max(pair.first, pair.second)); });
  for (WordPair& pair : pairs_) pair = std::min(pair, pair.reversed());
  std::ranges::sort(pairs_);
  pairs_.erase(std::ranges::unique(pairs_).begin(), pairs_.end());

  for (const WordPair pair : pairs_) kinds_.push_back(strongestKind(links, pair));

  constexpr size_t kBatch = 512;
  signs_.resize(pairs_.size() * kSignBytes);
  for (size_t start = 0; start < pairs_.size(); start += kBatch) {
    const auto batch = std::span(pairs_).subspan(start, std::min(kBatch, pairs_.size() - start));
    const Matrix codes = codesOf(encoder, lexicon, batch, false);
    for (Index i = 0; i < codes.rows(); ++i) {
      for (int bit = 0; bit < Encoder::kEmbedding; ++bit) {
        if (codes(i, kKinds + bit) > 0) signs_[(start + i) * kSignBytes + bit / 8] |= 1 << bit % 8;
      }
    }
  }
}

PairIndex::PairIndex(int scannedWords, ByteReader& reader) {
  const ByteView signs = reader.raw(uint64_t{kSignBytes} * reader.count(INT32_MAX));
  signs_.assign(signs.begin(), signs.end());
  pairs_.resize(signs.size() / kSignBytes);
  for (const uint8_t kind : reader.raw(pairs_.size()))
    ByteReader::require(kinds_.emplace_back(kind) < kKinds);
  for (const auto word : {&WordPair::first, &WordPair::second}) {
    for (int byte = 0; byte < kIdBytes; ++byte) {
      const ByteView column = reader.raw(pairs_.size());
      for (size_t i = 0; i < pairs_.size(); ++i) pairs_[i].*word |= column[i] << 8 * byte;
    }
  }
  for (const auto [first, second] : pairs_)
    ByteReader::require(std::max(first, second) < scannedWords);
}

void PairIndex::write(ByteWriter& writer) const {
  writer.count(pairs_.size());
  writer.raw(signs_);
  writer.raw(kinds_);
  for (const auto word : {&WordPair::first, &WordPair::second}) {
    for (int byte = 0; byte < kIdBytes; ++byte) {
      Bytes column;
      for (const WordPair& pair : pairs_) column.push_back(pair.*word >> 8 * byte);
      writer.raw(column);
    }
  }
}

std::vector<Analogue> PairIndex::find(const Encoder& encoder, const Lexicon& lexicon,
                                      const AnalogueRequest& request) const {
  // The kinds of link say what broad relation a pair has, and the embedding which one exactly.
  constexpr float kKindsShare = 0.35F;
  // The same share, on the scale of a sum over signs.
  constexpr float kKindsAmongSigns = 3;
  // |c + d| for two unit vectors at the cosine of typical associates, and how far the distance that
  // follows from it may be off.
  constexpr float kUsualLength = 1.7F;
  constexpr float kSlack = 0.03F;
  constexpr int kLeastJudged = 240;
  const auto& [relation, around, leastDistance, mostDistance, top, filter] = request;
  Vector asked[2];
  for (const int backwards : {0, 1}) {
    const auto columns = relation.columns.row(backwards);
    asked[backwards] = relation.codes.row(backwards);
    addKnownKinds(asked[backwards],
                  columns.segment(kListedKinds, kKinds) + columns.segment(kOtherKinds, kKinds));
  }
  const std::vector<float> tables[] = {signTables(asked[0]), signTables(asked[1])};
  const Vector closeness = lexicon.scores(around.first.vector + around.second.vector);

  // Twice a pair's place, and one more to read it backwards.
  std::vector<Scored> estimates;
  for (size_t i = 0; i < pairs_.size(); ++i) {
    const float distance =
        1 - (closeness[pairs_[i].first] + closeness[pairs_[i].second]) / kUsualLength;
    if (distance < leastDistance - kSlack || distance > mostDistance + kSlack) continue;
    for (const int backwards : {0, 1}) {
      float sum = kinds_[i] == kNoLink ? 0 : kKindsAmongSigns * asked[backwards][kinds_[i]];
      for (size_t byte = 0; byte < kSignBytes; ++byte)
        sum += tables[backwards][256 * byte + signs_[i * kSignBytes + byte]];
      if (sum > 0) estimates.push_back({static_cast<int>(2 * i) + backwards, sum});
    }
  }
  const size_t judged = std::min<size_t>(estimates.size(), std::max(kLeastJudged, 4 * top));
  std::partial_sort(estimates.begin(), estimates.begin() + judged, estimates.end());
  std::vector<WordPair> pairs;
  for (const Scored& each : std::span(estimates).first(judged))
    pairs.push_back(each.word % 2 == 0 ? pairs_[each.word / 2] : pairs_[each.word / 2].reversed());
  if (pairs.empty()) return {};

  Vector fits = Vector::Zero(std::ssize(pairs));
  for (const int backwards : {0, 1}) {
    Vector weighted = asked[backwards] * (1 - kKindsShare) / 2;
    weighted.head(kKinds) = asked[backwards].head(kKinds) * kKindsShare / 2;
    Matrix codes = codesOf(encoder, lexicon, pairs, backwards == 1);
    for (Index i = 0; i < codes.rows(); ++i) {
      const int kind = kinds_[estimates[i].word / 2];
      Vector known = Vector::Zero(kKinds);
      known[estimates[i].word % 2 == backwards ? kind : inverseOf(kind)] = 1;
      addKnownKinds(codes.row(i), known);
    }
    fits += times(codes, weighted);
  }
  std::vector<Scored> order(fits.size());
  for (int i = 0; i < fits.size(); ++i) order[i] = {i, fits[i]};
  std::sort(order.begin(), order.end());

  std::vector<WordId> used{around.first.word, around.second.word};
  const auto fresh = [&](WordId word) {
    return lexicon.admits(word, filter) && std::ranges::none_of(used, [&](WordId other) {
             return other == word || kindred(lexicon.text(word), lexicon.text(other));
           });
  };
  std::vector<Analogue> found;
  for (const auto [place, fit] : order) {
    const auto [c, d] = pairs[place];
    if (std::ssize(found) == top) break;
    if (!fresh(c) || !fresh(d)) continue;
    const float distance = pairDistance(around, {termOf(lexicon, c), termOf(lexicon, d)});
    if (distance < leastDistance || distance > mostDistance) continue;
    found.push_back({{c, d}, fit, distance});
    used.insert(used.end(), {c, d});
  }
  return found;
}

}  // namespace relata
