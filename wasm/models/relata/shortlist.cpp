// The words that `relata` considers. The constants were set by hand, by how often held-out
// training answers made the list.

#include <algorithm>

#include "models/relata/comparison.h"
#include "models/relata/spelling.h"

namespace relata {
namespace {

constexpr int kByVectors = 48;
constexpr size_t kByLinks = 64;
// Each of these is a file to fetch: the clusters that links lead to, those that best fit the first
// stage, and the rare words among the first links.
constexpr int kLinkedClusters = 10;
constexpr int kNearClusters = 14;
constexpr int kRareByLinks = 2;
constexpr size_t kRareAmong = 8;
// The first words of the list are also tried with endings.
constexpr size_t kInflected = 16;
// The share of a named relation's examples that must have an ending for it to be tried.
constexpr float kLeastWithEnding = 0.12F;
// With this share, the forms of the first few words are fetched if they are out of reach.
constexpr float kMostWithEnding = 0.5F;
constexpr size_t kFetchedForms = 4;
constexpr std::pair<PairColumn, std::string_view> kEndings[] = {
    {kEndsInS, "s"}, {kEndsInIng, "ing"}, {kEndsInEd, "ed"}};

// What the first stage adds to the cue. Centroids are shorter than words and more to be trusted,
// so they weigh more.
struct Pull {
  float towardB;
  float fromA;
};
constexpr Pull kByAnalog{0.35F, 0.2F};
constexpr Pull kByCentroids{0.8F, 0.5F};
constexpr float kAlongBart = 0.3F;
constexpr float kAlongProposal = 3;

// A link counts for this even at no strength, and for this much more if of the wanted kind.
constexpr float kAnyLink = 0.5F;
constexpr float kWantedKind = 6;
// Beside a link in the cue's own list: one from elsewhere, and one of B's that mirrors A to C.
constexpr float kOtherSource = 0.5F;
constexpr float kAcrossPairs = 1.5F;

}  // namespace

Vector Comparison::firstStage(const Term& cue) const {
  const auto [towardB, fromA] = wordA_ == kNoWord ? kByCentroids : kByAnalog;
  Vector point = cue.vector + towardB * b_ - fromA * a_ + kAlongBart * direction_;
  if (knowledge_.encoder != nullptr) point += kAlongProposal * unit(proposal(cue));
  return point;
}

std::vector<std::string> Comparison::respellings(WordId cue) const {
  if (wordA_ == kNoWord) return {};
  const Lexicon& lexicon = knowledge_.lexicon;
  return respell(lexicon.text(wordA_), lexicon.text(wordB_), lexicon.text(cue));
}

std::vector<WordId> Comparison::respelled(WordId cue) const {
  std::vector<WordId> words;
  for (const std::string& text : respellings(cue)) {
    if (const WordId word = knowledge_.lexicon.find(text); word != kNoWord) words.push_back(word);
  }
  return words;
}

// Links of the wanted kind come first. So do B's links of the kind that joins A to C.
std::vector<Scored> Comparison::linked(WordId cue) const {
  std::vector<Scored> found;
  for (const Link& link : knowledge_.linksOf(cue)) {
    const float weight = link.source == LinkSource::kListed ? 1 : kOtherSource;
    if (found.empty() || found.back().word != link.word) found.push_back({link.word, 0});
    found.back().score +=
        weight * (kAnyLink + link.strength()) * (1 + kWantedKind * believed_[link.kind]);
  }
  const auto acrossCues = linksTo(fromA_, cue);
  for (const Link& link : fromB_) {
    const float across = agreement(acrossCues, {&link, 1});
    if (across > 0) found.push_back({link.word, kAcrossPairs * across});
  }
  std::sort(found.begin(), found.end());
  return found;
}

Comparison::Sources Comparison::sources(const Term& cue) const {
  const Lexicon& lexicon = knowledge_.lexicon;
  Sources found{{}, lexicon.core()};
  for (const WordId own : {cue.word, wordA_, wordB_}) lexicon.extend(found.reach, own);
  lexicon.extend(found.reach, kNearClusters, firstStage(cue), kPriorWeight);
  int clusters = 0;
  int rare = 0;
  for (const auto [word, score] : linked(cue.word)) {
    const size_t place = found.linked.size();
    if (clusters < kLinkedClusters && place < kByLinks && lexicon.extend(found.reach, word))
      ++clusters;
    const bool wanted = word < lexicon.scanned() ? found.reach.covers(word)
                                                 : place < kRareAmong && ++rare <= kRareByLinks;
    if (wanted) found.linked.push_back(word);
  }
  return found;
}

std::vector<std::string> Comparison::inflections(std::span<const WordId> linked) const {
  const Lexicon& lexicon = knowledge_.lexicon;
  std::vector<std::string> forms;
  for (const auto& [column, ending] : kEndings) {
    if (source_.columns(0, column) <= kMostWithEnding) continue;
    for (const WordId word : linked.first(std::min(linked.size(), kFetchedForms))) {
      if (!lexicon.has(word)) continue;
      for (std::string& text : withEnding(lexicon.text(word), ending))
        forms.push_back(std::move(text));
    }
  }
  return forms;
}

std::vector<WordId> Comparison::shortlist(const Term& cue, const Filter& filter) const {
  const Lexicon& lexicon = knowledge_.lexicon;
  const auto [linked, reach] = sources(cue);
  std::vector<WordId> words;
  const auto add = [&](WordId word) {
    if (lexicon.admits(word, filter) && std::ranges::find(words, word) == words.end())
      words.push_back(word);
  };
  const auto isForm = [&](WordId word) {
    return lexicon.scans(word) && lexicon.info(word).inflected();
  };
  for (const WordId word : respelled(cue.word)) add(word);
  for (const WordId word : linked) {
    if (words.size() < kByLinks) add(word);
  }
  // Some things are named in the plural (gloves, rails). Other endings need B to have them.
  const size_t inflectable = std::min<size_t>(words.size(), kInflected);
  for (const auto& [column, ending] : kEndings) {
    const bool inSource = source_.columns(0, column) > kLeastWithEnding;
    const size_t count = inSource ? inflectable : column == kEndsInS ? inflectable / 2 : 0;
    for (size_t i = 0; i < count; ++i) {
      for (const std::string& text : withEnding(lexicon.text(words[i]), ending)) {
        const WordId form = lexicon.find(text);
        if (isForm(form) && reach.covers(form)) add(form);
      }
    }
  }
  for (const std::string& text : inflections(linked)) {
    if (const WordId form = lexicon.find(text); isForm(form)) add(form);
  }
  for (const Scored& found :
       lexicon.search(reach, firstStage(cue), kByVectors, filter, kPriorWeight))
    add(found.word);
  return words;
}

}  // namespace relata
