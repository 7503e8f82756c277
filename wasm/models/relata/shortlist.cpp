// The words that `relata` considers. The constants were set by hand, by how often held-out
// training answers made the list.

#include <algorithm>

#include "models/relata/comparison.h"
#include "models/relata/spelling.h"

namespace relata {
namespace {

constexpr int kByVectors = 48;
constexpr size_t kByLinks = 64;
// Each is a file to fetch.
constexpr int kRareByLinks = 4;
// The first words of the list are also tried with endings.
constexpr size_t kInflected = 16;
// The share of a named relation's examples that must have an ending for it to be tried.
constexpr float kLeastWithEnding = 0.12F;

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
std::vector<WordId> Comparison::linked(WordId cue) const {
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
  std::vector<WordId> words;
  int rare = 0;
  for (const auto [word, score] : found) {
    const bool wanted = word < knowledge_.lexicon.scanned() ||
                        (words.size() < kByLinks / 2 && ++rare <= kRareByLinks);
    if (wanted) words.push_back(word);
  }
  return words;
}

std::vector<WordId> Comparison::shortlist(const Term& cue, const Filter& filter) const {
  const Lexicon& lexicon = knowledge_.lexicon;
  std::vector<WordId> words;
  const auto add = [&](WordId word) {
    if (lexicon.admits(word, filter) && std::ranges::find(words, word) == words.end())
      words.push_back(word);
  };
  for (const WordId word : respelled(cue.word)) add(word);
  for (const WordId word : linked(cue.word)) {
    if (words.size() < kByLinks) add(word);
  }
  // Some things are named in the plural (gloves, rails). Other endings need B to have them.
  const size_t inflectable = std::min<size_t>(words.size(), kInflected);
  for (const auto& [column, ending] :
       {std::pair{kEndsInS, "s"}, {kEndsInIng, "ing"}, {kEndsInEd, "ed"}}) {
    const bool inSource = source_.columns(0, column) > kLeastWithEnding;
    const size_t count = inSource ? inflectable : column == kEndsInS ? inflectable / 2 : 0;
    for (size_t i = 0; i < count; ++i) {
      for (const std::string& text : withEnding(lexicon.text(words[i]), ending)) {
        const WordId form = lexicon.find(text);
        if (lexicon.scans(form) && lexicon.info(form).inflected()) add(form);
      }
    }
  }
  for (const Scored& found : lexicon.search(firstStage(cue), kByVectors, filter, kPriorWeight))
    add(found.word);
  return words;
}

}  // namespace relata
