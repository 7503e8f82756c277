#include "models/shared_work.h"

#include <algorithm>

namespace relata {
namespace {

// The list's size if it is not there.
template <typename Value>
size_t placeOf(const std::vector<Value>& list, const Value& value) {
  return std::find(list.begin(), list.end(), value) - list.begin();
}

// Adds the values that the list lacks, and gives them.
template <typename Value>
std::span<const Value> addNew(std::vector<Value>& list, std::span<const Value> values) {
  const size_t before = list.size();
  for (const Value& value : values) {
    if (placeOf(list, value) == list.size()) list.push_back(value);
  }
  return std::span(list).subspan(before);
}

}  // namespace

SharedWork::SharedWork(const Pack& pack, const Given& given, const Term& cue,
                       std::span<const WordId> rankOf)
    : pack_(pack), given_(given), cue_(cue) {
  for (const WordId word : rankOf) {
    if (word < pack.lexicon->scanned()) continue;
    // In order, so that if all rare words are here, each has its place in the vocabulary.
    const auto place = std::ranges::lower_bound(rare_, word);
    if (place == rare_.end() || *place != word) rare_.insert(place, word);
  }
}

void SharedWork::scan(std::span<const Vector> probes) {
  for (Vector& each : pack_.lexicon->scores(addNew(probes_, probes), rare_))
    cosines_.push_back(std::move(each));
}

Vector SharedWork::cosines(const Vector& probe) {
  scan({&probe, 1});
  return cosines_[placeOf(probes_, probe)];
}

float SharedWork::scoreOf(const Vector& scores, WordId word) const {
  const Lexicon& lexicon = *pack_.lexicon;
  if (word < lexicon.scanned() || scores.size() == lexicon.size()) return scores[word];
  return scores[lexicon.scanned() + static_cast<Index>(placeOf(rare_, word))];
}

const Vector& SharedWork::analog() {
  if (analog_.size() == 0 && !given_.named())
    analog_ = pack_.relations.probabilities(given_.a.vector, given_.b.vector);
  return analog_;
}

const Vector& SharedWork::cueLogits() {
  if (cueLogits_.size() == 0) cueLogits_ = pack_.relations.logits(cue_.vector, cue_.vector);
  return cueLogits_;
}

Vector& SharedWork::pointAt(const BartSettings& settings) {
  addNew(settings_, std::span(&settings, 1));
  points_.resize(settings_.size());
  return points_[placeOf(settings_, settings)];
}

Matrix SharedWork::withCue(std::span<const WordId> words) {
  if (const auto added = addNew(paired_, words); !added.empty()) {
    const Matrix found = pack_.relations.probabilities(cue_.vector, pack_.lexicon->vectors(added));
    for (Index i = 0; i < found.rows(); ++i) withCue_.emplace_back(found.row(i));
  }
  Matrix rows(words.size(), pack_.relations.directedCount());
  for (Index i = 0; i < rows.rows(); ++i) rows.row(i) = withCue_[placeOf(paired_, words[i])];
  return rows;
}

}  // namespace relata
