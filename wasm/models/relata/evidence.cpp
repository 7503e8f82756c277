#include "models/relata/evidence.h"

#include <algorithm>
#include <cmath>

#include "models/relata/spelling.h"

namespace relata {
namespace {

float flag(bool value) { return value ? 1 : 0; }

bool capitalised(std::string_view text) { return text[0] >= 'A' && text[0] <= 'Z'; }

void describeLinks(std::span<const Link> links, float* row) {
  for (const Link& link : links) {
    float& kind =
        row[(link.source == LinkSource::kListed ? kListedKinds : kOtherKinds) + link.kind];
    kind += (1 - kind) * link.strength();
    float& source = row[kSources + static_cast<int>(link.source)];
    source = std::max(source, link.strength());
    row[kLinkCount] += link.strength() / 3;
  }
}

// Lists name one of several words that would do. This lets "illness" profit from "sickness".
void describeResemblance(const Lexicon& lexicon, WordId first, std::span<const Link> row,
                         std::span<const WordId> words, const Matrix& vectors, Matrix& columns) {
  // Unrelated words rarely reach this cosine.
  constexpr float kUnlike = 0.2F;
  WordId last = kNoWord;
  Vector cosines;
  for (const Link& link : row) {
    if (link.source != LinkSource::kListed || !lexicon.scans(link.word)) continue;
    // Word by word, because the rounding of one large product would depend on which are loaded.
    if (link.word != last) cosines = times(vectors, lexicon.vector(link.word));
    last = link.word;
    for (Index i = 0; i < vectors.rows(); ++i) {
      if (cosines[i] <= kUnlike || link.word == words[i] ||
          !lexicon.beside(link.word, first, words[i]))
        continue;
      float& kind = columns(i, kResembledKinds + link.kind);
      kind = std::max(kind, 2 * link.strength() * (cosines[i] - kUnlike));
    }
  }
}

void describeForm(const Lexicon& lexicon, WordId first, WordId second, float* row) {
  const WordInfo x = lexicon.info(first);
  const WordInfo y = lexicon.info(second);
  row[kFrequency] = static_cast<float>(y.frequency - 30) / 10;
  row[kFrequencyGap] = static_cast<float>(y.frequency - x.frequency) / 10;
  row[kPrior] = static_cast<float>(y.prior - 128) / 64;
  for (int part = 0; part < 4; ++part) {
    row[kFirstPart + part] = 0.4F * flag(x.canBe(part)) + 0.6F * flag(x.partOfSpeech() == part);
    row[kSecondPart + part] = 0.4F * flag(y.canBe(part)) + 0.6F * flag(y.partOfSpeech() == part);
  }
  row[kFirstInflected] = flag(x.inflected());
  row[kSecondInflected] = flag(y.inflected());

  const std::string_view a = lexicon.text(first);
  const std::string_view b = lexicon.text(second);
  row[kFirstCapital] = flag(capitalised(a));
  row[kSecondCapital] = flag(capitalised(b));
  row[kEndsInS] = flag(y.inflected() && b.ends_with('s'));
  row[kEndsInIng] = flag(b.ends_with("ing"));
  row[kEndsInEd] = flag(b.ends_with("ed"));
  row[kEndsInLy] = flag(b.ends_with("ly"));
  row[kPhrase] = flag(b.find(' ') != std::string_view::npos);
  const auto start = static_cast<float>(sharedStart(a, b));
  row[kSharedStart] = start < 3 ? 0 : start / static_cast<float>(std::min(a.size(), b.size()));
  row[kContains] = flag(a.find(b) != std::string_view::npos || b.find(a) != std::string_view::npos);
  const auto gap = static_cast<float>(std::ssize(b) - std::ssize(a));
  row[kLengthGap] = std::max(row[kSharedStart], row[kContains]) * std::clamp(gap / 3, -1.5F, 1.5F);
}

}  // namespace

Group groupOf(LinkSource source) {
  switch (source) {
    case LinkSource::kWordnet:
      return Group::kWordnet;
    case LinkSource::kListed:
    case LinkSource::kReverse:
    case LinkSource::kIndirect:
      break;
  }
  return Group::kAssociations;
}

WordId stemOf(const Lexicon& lexicon, const Links& links, WordId word) {
  if (!lexicon.info(word).inflected()) return kNoWord;
  const auto row = links.from(word);
  const auto found = std::ranges::find(row, kStem, &Link::kind);
  return found == row.end() ? kNoWord : found->word;
}

std::vector<Link> Knowledge::linksOf(WordId cue) const {
  const auto own = links.from(cue);
  const WordId stem = stemOf(lexicon, links, cue);
  const auto shared = stem == kNoWord ? std::span<const Link>() : links.from(stem);
  std::vector<Link> row(own.size() + shared.size());
  std::ranges::merge(own, shared, row.begin(), {}, &Link::word, &Link::word);
  std::erase_if(row, [&](const Link& link) { return without.has(groupOf(link.source)); });
  return row;
}

Descriptions Knowledge::describe(const Term& first, std::span<const WordId> words,
                                 const Matrix& vectors) const {
  auto [hidden, kinds] = guesser.guess(first.vector.transpose(), vectors);
  Descriptions found{Matrix::Zero(vectors.rows(), kPairColumns), std::move(hidden), {}};
  // Roots, because small probabilities tell kinds apart too.
  found.columns.middleCols(kGuessedKinds, kKinds) = kinds.cwiseSqrt();
  found.columns.col(kCosine) = 3 * times(vectors, first.vector).array() - 1;

  const std::vector<Link> row = linksOf(first.word);
  const bool listed = std::ranges::find(row, LinkSource::kListed, &Link::source) != row.end();
  for (Index i = 0; i < vectors.rows(); ++i) {
    found.hidden.row(i).normalize();
    float* columns = found.columns.row(i).data();
    describeLinks(linksTo(row, words[i]), columns);
    // The lists name base forms, so "school: students" is known as "school: student".
    if (lexicon.info(words[i]).inflected()) {
      for (const std::string& text : uninflected(lexicon.text(words[i]))) {
        const WordId base = lexicon.find(text);
        if (!lexicon.beside(base, first.word, words[i])) continue;
        const auto shared = linksTo(row, base);
        describeLinks(shared, columns);
        if (!shared.empty()) columns[kThroughStem] = 1;
      }
    }
    columns[kHasList] = flag(listed);
    describeForm(lexicon, first.word, words[i], columns);
  }
  describeResemblance(lexicon, first.word, row, words, vectors, found.columns);
  return found;
}

Descriptions Knowledge::describe(const Term& first, const Term& second) const {
  Descriptions found = describe(first, {&second.word, 1}, second.vector.transpose());
  if (encoder != nullptr)
    found.codes = encoder->encode(first.vector.transpose(), second.vector.transpose());
  return found;
}

Descriptions Knowledge::profile(std::span<const WordPair> pairs) const {
  Descriptions mean{Matrix::Zero(1, kPairColumns), Matrix::Zero(1, LinkGuesser::kHidden),
                    Matrix::Zero(1, Encoder::kCode)};
  for (const auto [first, second] : pairs) {
    const Descriptions one = describe(termOf(lexicon, first), termOf(lexicon, second));
    mean.columns += one.columns / static_cast<float>(pairs.size());
    mean.hidden += one.hidden;
    if (encoder != nullptr) mean.codes += one.codes;
  }
  mean.hidden.normalize();
  mean.codes.row(0) = meanCode(mean.codes);
  return mean;
}

}  // namespace relata
