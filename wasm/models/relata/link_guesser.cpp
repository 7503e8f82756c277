#include "models/relata/link_guesser.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/algebra.h"

namespace relata {
namespace {

constexpr int kFactors = 64;
constexpr int kHidden = LinkGuesser::kHidden;

// kFirst is [U B] and kSecond is [V C]. The last of kMix's inputs is the cosine.
enum Part : uint8_t { kFirst, kSecond, kMix, kHiddenBias, kOut, kOutBias };

std::array<Shape, 6> shapes(int dimensions) {
  return {{{dimensions, kFactors + kHidden, 0.1F},
           {dimensions, kFactors + kHidden, 0.1F},
           {kFactors + 1, kHidden, 0.12F},
           {1, kHidden},
           {kHidden, kKinds, 0.1F},
           {1, kKinds}}};
}

// Unit vectors have small entries; this brings the first layer's outputs near 1.
constexpr float kInputGain = 6;

struct Pass {
  Pass(const Parameters& p, const Matrix& firsts, const Matrix& seconds)
      : first(kInputGain * product(firsts, p[kFirst])),
        second(kInputGain * product(seconds, p[kSecond])),
        joint(seconds.rows(), kFactors + 1) {
    Matrix own(seconds.rows(), kHidden);
    for (Index i = 0; i < seconds.rows(); ++i) {
      const Index j = firsts.rows() == 1 ? 0 : i;
      joint.row(i).head(kFactors) =
          first.row(j).head(kFactors).cwiseProduct(second.row(i).head(kFactors));
      joint(i, kFactors) = kInputGain * firsts.row(j).dot(seconds.row(i));
      own.row(i) = first.row(j).tail(kHidden) + second.row(i).tail(kHidden);
    }
    hidden = rectified(product(joint, p[kMix]) + own, p[kHiddenBias]);
    kinds = product(hidden, p[kOut]);
    for (auto row : kinds.rowwise()) row = softmax(row + p[kOutBias].row(0));
  }

  Matrix first;
  Matrix second;
  Matrix joint;
  Matrix hidden;
  Matrix kinds;
};

struct Example {
  WordPair pair;
  int kind;
};

// The links to learn in one epoch, and as many unlinked pairs as a third of them.
std::vector<Example> drawExamples(const Lexicon& lexicon, const Links& links, Random& random) {
  // WordNet has more links than the lists, mostly between rare words.
  constexpr float kWordNetShare = 0.2F;
  std::vector<Example> examples;
  for (WordId cue = 0; cue < lexicon.size(); ++cue) {
    for (const Link& link : links.from(cue)) {
      if (link.source == LinkSource::kIndirect || link.about().role == LinkRole::kDefinition)
        continue;
      if (link.source == LinkSource::kWordnet && random.uniform() > kWordNetShare * link.strength())
        continue;
      const auto typed = [](const Link& other) { return other.kind != kUntyped; };
      if (link.kind == kUntyped && std::ranges::any_of(linksTo(links.from(cue), link.word), typed))
        continue;
      examples.push_back({{cue, link.word}, link.kind});
    }
  }
  const size_t linked = examples.size();
  for (size_t i = 0; i < linked / 3; ++i) {
    const auto [cue, associate] = examples[random.below(linked)].pair;
    // Half are any word; half are two steps away, and so on the same topic.
    WordId other = examples[random.below(linked)].pair.second;
    const auto onward = links.from(associate);
    if (i % 2 == 0 && !onward.empty()) other = onward[random.below(onward.size())].word;
    if (other != cue && linksTo(links.from(cue), other).empty())
      examples.push_back({{cue, other}, kNoLink});
  }
  random.shuffle(examples);
  return examples;
}

}  // namespace

LinkGuesser::LinkGuesser(int dimensions, Random& random)
    : parameters(randomParameters(shapes(dimensions), random)) {}

LinkGuesser::LinkGuesser(int dimensions, ByteReader& reader)
    : parameters(readParameters(reader, shapes(dimensions))) {}

LinkGuesser::Guess LinkGuesser::guess(const Matrix& firsts, const Matrix& seconds) const {
  Pass pass(parameters, firsts, seconds);
  return {std::move(pass.hidden), std::move(pass.kinds)};
}

float LinkGuesser::loss(const Matrix& firsts, const Matrix& seconds, std::span<const int> kinds,
                        Parameters& gradients) const {
  const Pass pass(parameters, firsts, seconds);
  float total = 0;
  Matrix atOut = pass.kinds;
  for (Index i = 0; i < atOut.rows(); ++i) {
    total -= std::log(atOut(i, kinds[i]));
    atOut(i, kinds[i]) -= 1;
  }
  gradients[kOut] += transposedProduct(pass.hidden, atOut);
  gradients[kOutBias] += atOut.colwise().sum();
  const Matrix atHidden = throughRectifier(pass.hidden, productTransposed(atOut, parameters[kOut]));
  gradients[kHiddenBias] += atHidden.colwise().sum();
  gradients[kMix] += transposedProduct(pass.joint, atHidden);

  const Matrix atJoint = productTransposed(atHidden, parameters[kMix].topRows(kFactors));
  Matrix atSide(atHidden.rows(), kFactors + kHidden);
  atSide.rightCols(kHidden) = atHidden;
  atSide.leftCols(kFactors) = atJoint.cwiseProduct(pass.second.leftCols(kFactors));
  gradients[kFirst] += kInputGain * transposedProduct(firsts, atSide);
  atSide.leftCols(kFactors) = atJoint.cwiseProduct(pass.first.leftCols(kFactors));
  gradients[kSecond] += kInputGain * transposedProduct(seconds, atSide);
  return total;
}

LinkGuesser trainLinkGuesser(const Lexicon& lexicon, const Links& links,
                             std::vector<WordPair> withheld, uint64_t seed,
                             const Progress& progress) {
  constexpr int kEpochs = 20;
  constexpr size_t kBatch = 256;
  Random random(seed);
  LinkGuesser guesser(lexicon.dimensions(), random);
  Parameters gradients = zerosLike(guesser.parameters);
  std::ranges::sort(withheld);

  std::vector<Example> examples;
  const auto draw = [&] {
    examples = drawExamples(lexicon, links, random);
    std::erase_if(examples, [&](const Example& example) {
      return std::ranges::binary_search(withheld, example.pair) ||
             std::ranges::binary_search(withheld, example.pair.reversed());
    });
  };
  draw();
  const int steps = kEpochs * static_cast<int>(examples.size() / kBatch);
  Adam adam(guesser.parameters, steps, 0.005F, 0.05F);
  for (int step = 0; step < steps; ++step) {
    if (examples.size() < kBatch) {
      progress(static_cast<float>(step) / static_cast<float>(steps));
      draw();
    }
    std::vector<WordId> firsts;
    std::vector<WordId> seconds;
    std::vector<int> kinds;
    for (; kinds.size() < kBatch && !examples.empty(); examples.pop_back()) {
      firsts.push_back(examples.back().pair.first);
      seconds.push_back(examples.back().pair.second);
      kinds.push_back(examples.back().kind);
    }
    guesser.loss(lexicon.vectors(firsts), lexicon.vectors(seconds), kinds, gradients);
    adam.step(guesser.parameters, gradients);
  }
  return guesser;
}

}  // namespace relata
