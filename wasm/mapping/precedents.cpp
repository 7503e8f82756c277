#include "mapping/precedents.h"

#include <algorithm>
#include <cmath>

#include "common/algebra.h"

namespace relata {

Precedents::Precedents(const Lexicon& lexicon, std::span<const WordId> matched) {
  std::vector<WordId> words;
  // For each word, one more than its row.
  std::vector<int> places;
  const auto rowOf = [&](WordId word) {
    places.resize(std::max<size_t>(places.size(), word + 1));
    if (places[word] == 0) {
      words.push_back(word);
      places[word] = static_cast<int>(words.size());
    }
    return places[word] - 1;
  };
  for (size_t i = 0; i + 1 < matched.size(); i += 2) {
    if (!lexicon.scans(matched[i]) || !lexicon.scans(matched[i + 1])) continue;
    const int first = rowOf(matched[i]);
    matches_.emplace_back(first, rowOf(matched[i + 1]));
  }
  vectors_ = lexicon.vectors(words);
}

Recalled Precedents::recall(const Matrix& vectors) const {
  if (matches_.empty()) return {};
  const Index count = vectors_.rows();
  Recalled found{Matrix(vectors.rows(), count), Matrix(vectors.rows(), count), vectors};
  // A concept at a time, as a product of matrices would first copy all the precedents' vectors.
  for (Index i = 0; i < vectors.rows(); ++i) {
    Vector likeness = times(vectors_, vectors.row(i));
    // The fourth power lets a few close words outweigh the thousands of others.
    for (float& value : likeness) value = value > 0 ? value * value * value * value : 0;
    Vector reach = Vector::Zero(count);
    for (const auto& [first, second] : matches_) {
      reach[first] += likeness[second];
      reach[second] += likeness[first];
    }
    found.likeness.row(i) = likeness;
    found.reach.row(i) = reach;
    found.partners.row(i) = unit(transposedTimes(vectors_, reach));
  }
  return found;
}

Matrix precedentFor(const Recalled& source, const Recalled& target) {
  constexpr float kLeast = 1e-3F;
  Matrix values = productTransposed(source.reach, target.likeness);
  for (Index i = 0; i < values.size(); ++i) {
    values.data()[i] = std::log(values.data()[i] + kLeast) / 8;
  }
  return values;
}

}  // namespace relata
