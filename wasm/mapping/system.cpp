// Describes one list of concepts.

#include <algorithm>
#include <cmath>

#include "mapping/evidence.h"

namespace relata {
namespace {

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

// Counts one other concept toward the Bond `mean` of concept i, and toward the one after it.
void addBond(System& system, Index i, Bond mean, float value) {
  system.bonds(i, mean) += value / static_cast<float>(system.size() - 1);
  system.bonds(i, mean + 1) = std::max(system.bonds(i, mean + 1), value);
}

void describeStanding(System& system) {
  // Brings the spread within a system near 1.
  constexpr float kCentralityGain = 15;
  const Index size = system.size();
  const Matrix cosines = gram(system.descriptions[kWordCosine]);
  system.bonds = Matrix::Zero(size, kBonds);
  float usual = 0;
  for (Index i = 0; i < size; ++i) {
    for (Index j = 0; j < size; ++j) {
      if (i != j) addBond(system, i, kMeanCosine, cosines(i, j));
    }
    usual += system.bonds(i, kMeanCosine) / static_cast<float>(size);
  }
  Matrix& centrality = system.descriptions[kCentrality] = Matrix(size, 1);
  for (Index i = 0; i < size; ++i) {
    centrality(i, 0) = kCentralityGain * (system.bonds(i, kMeanCosine) - usual);
  }
}

void describeByVectors(const Pack& pack, PairEvidence mapsBy, std::span<const Term> concepts,
                       System& system) {
  // Brings the spread of cosines within a system near 1.
  constexpr float kClosenessGain = 5;
  const Index size = system.size();
  const Index offsetWidth = mapsBy == PairEvidence::kRelations ? 0 : pack.lexicon->dimensions();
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

// The direction of a sum of linked words, with a share of the word's own, in case it has no links.
Vector withOwn(const Vector& sum, const Vector& own) { return unit(unit(sum) + 0.3F * own); }

void describeKin(const Knowledge& knowledge, std::span<const Term> concepts, System& system) {
  Matrix& kinMeans = system.descriptions[kKinCosine] = system.descriptions[kWordCosine];
  Matrix& linkedMeans = system.descriptions[kLinkedCosine] = kinMeans;
  const auto isKin = [](const Link& link) {
    return link.kind == kDerived || link.kind == kStem || link.about().role == LinkRole::kKinship;
  };
  for (Index i = 0; i < system.size(); ++i) {
    std::vector<Link>& links = system.links.emplace_back(knowledge.linksOf(concepts[i].word));
    std::erase_if(links, [&](const Link& link) { return !knowledge.lexicon.scans(link.word); });
    Matrix& kin = system.kin.emplace_back(std::ranges::count_if(links, isKin) + 1, kinMeans.cols());
    Vector kinSum = Vector::Zero(kinMeans.cols());
    Vector linkedSum = kinSum;
    Index row = 0;
    kin.row(row++) = concepts[i].vector;
    for (const Link& link : links) {
      const Vector vector = knowledge.lexicon.vector(link.word);
      linkedSum += link.strength() * vector;
      if (!isKin(link)) continue;
      kin.row(row++) = (0.6F + 0.4F * link.strength()) * vector;
      if (link.about().semantic()) kinSum += link.strength() * vector;
    }
    kinMeans.row(i) = withOwn(kinSum, concepts[i].vector);
    linkedMeans.row(i) = withOwn(linkedSum, concepts[i].vector);
  }
}

// A word's links are to all its senses. Those near the rest of the system are to the one meant.
void describeSenses(const Lexicon& lexicon, System& system) {
  constexpr float kSharpness = 6;
  constexpr std::array kConduct{kindNamed("does"), kindNamed("use"), kindNamed("~by"),
                                kindNamed("adj"), kindNamed("so")};
  const Matrix& vectors = system.descriptions[kWordCosine];
  Matrix& senses = system.descriptions[kSenseCosine] = vectors;
  Matrix& conduct = system.descriptions[kConductCosine] = vectors;
  const Vector all = transposedTimes(vectors, Vector::Constant(system.size(), 1));
  const auto others = static_cast<float>(std::max<Index>(system.size() - 1, 1));
  for (Index i = 0; i < system.size(); ++i) {
    const Vector own = vectors.row(i);
    const Vector rest = (all - own) / others;
    Vector senseSum = Vector::Zero(own.size());
    Vector conductSum = senseSum;
    for (const Link& link : system.links[i]) {
      if (link.about().role == LinkRole::kKinship) {
        const Vector vector = lexicon.vector(link.word);
        senseSum += link.strength() * std::exp(kSharpness * vector.dot(rest)) * vector;
      } else if (std::ranges::find(kConduct, link.kind) != kConduct.end()) {
        conductSum += link.strength() * lexicon.vector(link.word);
      }
    }
    senses.row(i) = withOwn(senseSum, own);
    conduct.row(i) = withOwn(conductSum, own);
  }
}

void describeByLinks(const Knowledge& knowledge, std::span<const Term> concepts, System& system) {
  const Index size = system.size();
  Matrix& links = system.descriptions[kPairLinks] = Matrix::Zero(size * size, kKinds);
  Matrix& kinds = system.descriptions[kPairKinds] = links;
  system.relations = links;
  Matrix& hidden = system.descriptions[kPairHidden] =
      Matrix::Zero(size * size, LinkGuesser::kHidden);
  for (Index i = 0; i < size; ++i) {
    const Descriptions found =
        knowledge.describe(concepts[i], system.words, system.descriptions[kWordCosine]);
    for (Index j = 0; j < size; ++j) {
      if (i == j) continue;
      const Index row = i * size + j;
      const float* columns = found.columns.row(j).data();
      hidden.row(row) = found.hidden.row(j);
      float unlinked = columns[kGuessedKinds + kNoLink];
      for (int k = kUntyped; k < kKinds; ++k) {
        unlinked *= (1 - columns[kListedKinds + k]) * (1 - columns[kOtherKinds + k]);
      }
      addBond(system, i, kMeanLink, 1 - unlinked);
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

void describeByEncoder(const Encoder& encoder, System& system) {
  const Index size = system.size();
  const Matrix& vectors = system.descriptions[kWordCosine];
  Matrix& kinds = system.descriptions[kEncodedKinds] = Matrix::Zero(size * size, kKinds);
  Matrix& embeddings = system.descriptions[kEncodedPair] =
      Matrix::Zero(size * size, Encoder::kEmbedding);
  for (Index i = 0; i < size; ++i) {
    const Matrix codes = encoder.encode(vectors.middleRows(i, 1), vectors);
    for (Index j = 0; j < size; ++j) {
      if (i == j) continue;
      std::copy_n(&codes(j, 0), kKinds, &kinds(i * size + j, 0));
      std::copy_n(&codes(j, kKinds), Encoder::kEmbedding, &embeddings(i * size + j, 0));
    }
  }
  normaliseRows(system.descriptions[kEncodedRole] = sumsByConcept(embeddings, size));
  Matrix& contrasts = system.descriptions[kEncodedContrast] = embeddings;
  centreByConcept(contrasts, size);
  normaliseRows(contrasts);
}

}  // namespace

System::System(const Pack& pack, PairEvidence mapsBy, std::span<const Term> concepts, bool pairs) {
  for (const Term& term : concepts) words.push_back(term.word);
  if (concepts.empty()) return;
  describeWords(*pack.lexicon, concepts, *this);
  if (mapsBy == PairEvidence::kLinks) describeKin(pack.knowledge(), concepts, *this);
  if (!pairs) return;
  describeStanding(*this);
  if (mapsBy != PairEvidence::kNone) describeByVectors(pack, mapsBy, concepts, *this);
  if (mapsBy != PairEvidence::kLinks) return;
  describeSenses(*pack.lexicon, *this);
  describeByLinks(pack.knowledge(), concepts, *this);
  if (const Encoder* encoder = pack.knowledge().encoder) describeByEncoder(*encoder, *this);
}

void System::recall(const Precedents& precedents) {
  if (words.empty()) return;
  recalled = precedents.recall(descriptions[kWordCosine]);
  descriptions[kPartnerCosine] = recalled.partners;
}

}  // namespace relata
