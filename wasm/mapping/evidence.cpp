#include "mapping/evidence.h"

#include <algorithm>
#include <cmath>

namespace relata {
namespace {

constexpr int kSynonym = kindNamed("syn");
constexpr int kDerived = kindNamed("derived");

void normaliseRows(Matrix& rows) {
  for (auto row : rows.rowwise()) row = unit(row);
}

// Takes from each pair's row what is usual in its system, which leaves what sets it apart.
void centre(Matrix& pairs, Index size) {
  const Vector mean = transposedTimes(pairs, Vector::Constant(pairs.rows(), 1)) /
                      static_cast<float>(std::max<Index>(size * (size - 1), 1));
  for (Index row = 0; row < pairs.rows(); ++row) {
    if (row / size != row % size) pairs.row(row) -= mean;
  }
}

// For each concept, the sum of the pairs that it is first in, then of those it is second in.
Matrix sumsByConcept(const Matrix& pairs, Index size) {
  const Index width = pairs.cols();
  Matrix sums = Matrix::Zero(size, 2 * width);
  for (Index row = 0; row < pairs.rows(); ++row) {
    for (Index k = 0; k < width; ++k) {
      sums(row / size, k) += pairs(row, k);
      sums(row % size, width + k) += pairs(row, k);
    }
  }
  return sums;
}

// Also takes away what each of the two words brings to any pair, which leaves their relation.
void centreByConcept(Matrix& pairs, Index size) {
  centre(pairs, size);
  const Matrix sums = sumsByConcept(pairs, size);
  const Index width = pairs.cols();
  for (Index row = 0; row < pairs.rows(); ++row) {
    if (row / size == row % size) continue;
    for (Index k = 0; k < width; ++k) {
      pairs(row, k) -=
          (sums(row / size, k) + sums(row % size, width + k)) / static_cast<float>(size - 1);
    }
  }
}

void describeWords(const Lexicon& lexicon, std::span<const Term> concepts, System& system) {
  const Index size = std::ssize(concepts);
  Matrix& vectors = system.descriptions[kWordCosine] = Matrix(size, lexicon.dimensions());
  Matrix& classes = system.descriptions[kWordClass] = Matrix(size, 4);
  Matrix& endings = system.descriptions[kWordEnding] = Matrix(size, 3);
  for (Index i = 0; i < size; ++i) {
    vectors.row(i) = concepts[i].vector;
    const WordInfo info = lexicon.info(concepts[i].word);
    for (int part = 0; part < 4; ++part) {
      classes(i, part) = !info.canBe(part) ? 0 : info.partOfSpeech() == part ? 2.5F : 1;
    }
    const std::string_view text = lexicon.text(concepts[i].word);
    endings(i, 0) = info.inflected() && text.ends_with('s') ? 1 : 0;
    endings(i, 1) = text.ends_with("ing") ? 1 : 0;
    endings(i, 2) = text.ends_with("ed") ? 1 : 0;
  }
  normaliseRows(classes);
}

void describeByVectors(const Pack& pack, PairEvidence mapsBy, std::span<const Term> concepts,
                       System& system) {
  // Brings the spread of cosines within a system near 1.
  constexpr float kClosenessGain = 5;
  const Index size = system.size();
  const Index offsetWidth = mapsBy == PairEvidence::kOffsets ? pack.lexicon->dimensions() : 0;
  const Index bartWidth = mapsBy == PairEvidence::kRelations ? pack.relations.directedCount() : 0;
  Matrix& closeness = system.descriptions[kPairCloseness] = Matrix::Zero(size * size, 1);
  Matrix& offsets = system.descriptions[kPairOffset] = Matrix::Zero(size * size, offsetWidth);
  Matrix& logits = system.descriptions[kPairBart] = Matrix::Zero(size * size, bartWidth);
  system.relations = logits;
  for (Index row = 0; row < size * size; ++row) {
    if (row / size == row % size) continue;
    const Vector& first = concepts[row / size].vector;
    const Vector& second = concepts[row % size].vector;
    closeness(row, 0) = kClosenessGain * cosine(first, second);
    if (offsetWidth > 0) offsets.row(row) = unit(second - first);
    if (bartWidth > 0) logits.row(row) = pack.relations.dampedLogits(first, second);
    for (Index k = 0; k < bartWidth; ++k) system.relations(row, k) = sigmoid(logits(row, k));
  }
  centre(closeness, size);
  centre(logits, size);
  normaliseRows(logits);
}

void describeKin(const Knowledge& knowledge, std::span<const Term> concepts, System& system) {
  // The word's own share of its kin's mean, so that one without links keeps its vector.
  constexpr float kOwnShare = 0.3F;
  Matrix& means = system.descriptions[kKinCosine] = system.descriptions[kWordCosine];
  for (Index i = 0; i < system.size(); ++i) {
    std::vector<Link> links = knowledge.linksOf(concepts[i].word);
    std::erase_if(links, [&](const Link& link) {
      if (!knowledge.lexicon.scans(link.word)) return true;
      return link.kind != kDerived && link.kind != kStem && link.about().role != LinkRole::kKinship;
    });
    Matrix& kin = system.kin.emplace_back(links.size() + 1, means.cols());
    Vector sum = Vector::Zero(means.cols());
    kin.row(0) = concepts[i].vector;
    for (Index k = 0; k < std::ssize(links); ++k) {
      const Vector vector = knowledge.lexicon.vector(links[k].word);
      kin.row(k + 1) = (0.6F + 0.4F * links[k].strength()) * vector;
      if (links[k].about().semantic()) sum += links[k].strength() * vector;
    }
    means.row(i) = unit(unit(sum) + kOwnShare * concepts[i].vector);
  }
}

void describeByLinks(const Knowledge& knowledge, std::span<const Term> concepts, System& system) {
  const Index size = system.size();
  Matrix& links = system.descriptions[kPairLinks] = Matrix::Zero(size * size, kKinds);
  Matrix& kinds = system.descriptions[kPairKinds] = links;
  system.relations = links;
  Matrix& hidden = system.descriptions[kPairHidden] =
      Matrix::Zero(size * size, LinkGuesser::kHidden);
  std::vector<WordId> words(size);
  std::ranges::transform(concepts, words.begin(), &Term::word);
  for (Index i = 0; i < size; ++i) {
    const Descriptions found =
        knowledge.describe(concepts[i], words, system.descriptions[kWordCosine]);
    for (Index j = 0; j < size; ++j) {
      if (i == j) continue;
      const Index row = i * size + j;
      const float* columns = found.columns.row(j).data();
      hidden.row(row) = found.hidden.row(j);
      // With this start, a single weak link is not taken as certain.
      float total = 0.3F;
      for (int k = kUntyped + 1; k < kKinds; ++k) {
        links(row, k) = 1 - (1 - columns[kListedKinds + k]) * (1 - columns[kOtherKinds + k]);
        total += links(row, k);
      }
      for (int k = kUntyped + 1; k < kKinds; ++k) {
        const float guessed = columns[kGuessedKinds + k] * columns[kGuessedKinds + k];
        const float resembled = columns[kResembledKinds + k] * columns[kResembledKinds + k];
        // Roots make the dot product of two pairs a Bhattacharyya coefficient.
        kinds(row, k) = std::sqrt(guessed + links(row, k) / total + resembled / 2);
        if (kLinkKinds[k].semantic())
          system.relations(row, k) = 1 - (1 - guessed) * (1 - links(row, k));
      }
    }
  }
  centreByConcept(hidden, size);
  normaliseRows(hidden);
  normaliseRows(system.descriptions[kSystemRole] = sumsByConcept(kinds, size));
}

// Adds what is judged from each concept of `from` toward each of `to`; half of the two ways.
void addKinship(const Pack& pack, const System& from, const System& to,
                std::span<const float> weights, Matrix& scores, bool transposed) {
  const Matrix& others = to.descriptions[kWordCosine];
  for (Index i = 0; i < std::ssize(from.kin); ++i) {
    const Matrix cosines = productTransposed(others, from.kin[i]);
    const Matrix kinds = pack.trained().guesser.guess(from.kin[i].topRows(1), others).kinds;
    for (Index j = 0; j < to.size(); ++j) {
      (transposed ? scores(j, i) : scores(i, j)) +=
          (weights[kNearestKin] * cosines.row(j).maxCoeff() +
           weights[kGuessedSynonymy] * std::sqrt(kinds(j, kSynonym))) /
          2;
    }
  }
}

}  // namespace

System::System(const Pack& pack, PairEvidence mapsBy, std::span<const Term> concepts) {
  describeWords(*pack.lexicon, concepts, *this);
  if (mapsBy != PairEvidence::kNone) describeByVectors(pack, mapsBy, concepts, *this);
  if (mapsBy != PairEvidence::kLinks) return;
  describeKin(pack.knowledge(), concepts, *this);
  describeByLinks(pack.knowledge(), concepts, *this);
}

Affinity compareSystems(const Pack& pack, const System& source, const System& target,
                        std::span<const float> weights) {
  Affinity affinity{Matrix::Zero(source.size(), target.size()),
                    Matrix::Zero(source.size() * source.size(), target.size() * target.size())};
  auto& [concepts, pairs] = affinity;
  for (int feature = 0; feature < kMappingFeatures; ++feature) {
    const Matrix& described = source.descriptions[feature];
    if (weights[feature] == 0 || described.cols() == 0) continue;
    (feature < kPairCloseness ? concepts : pairs) +=
        weights[feature] * productTransposed(described, target.descriptions[feature]);
  }
  if (weights[kNearestKin] == 0 && weights[kGuessedSynonymy] == 0) return affinity;
  addKinship(pack, source, target, weights, concepts, false);
  addKinship(pack, target, source, weights, concepts, true);
  return affinity;
}

}  // namespace relata
