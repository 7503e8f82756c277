#include "models/relata/encoder_training.h"

#include <algorithm>
#include <stdexcept>

#include "models/relata/encoder_losses.h"
#include "models/relata/link_examples.h"

namespace relata {
namespace {

// The settings were chosen on models/sources/tuning and on relations held out from training.
constexpr int kLinksPerStep = 256;
constexpr int kGroupsPerStep = 64;
constexpr int kProposalsPerStep = 256;
constexpr float kPartnerWeight = 1;
// The credit for finding another relation of the same family, where the partner gets 1.
constexpr float kFamilyCredit = 0.1F;
constexpr float kDropout = 0.25F;

// At a step size that suits these networks.
Adam optimiserFor(const PairNetwork& network, int steps) {
  return {network.parameters, steps, 0.003F, 0.1F};
}

int stepsFor(float passes, size_t examples) {
  return 1 + static_cast<int>(passes * static_cast<float>(examples) / kLinksPerStep);
}

// One word of each pair, with some of its dimensions dropped.
Matrix side(const Lexicon& lexicon, std::span<const WordPair> pairs, WordId WordPair::* word,
            float dropout, Random& random) {
  std::vector<WordId> words;
  for (const WordPair& pair : pairs) words.push_back(pair.*word);
  Matrix vectors = lexicon.vectors(words);
  if (dropout == 0) return vectors;
  for (float& value : std::span(vectors.data(), vectors.size()))
    value *= static_cast<float>(random.uniform() >= dropout) / (1 - dropout);
  return vectors;
}

// Each group's place, once for every dozen of its pairs.
std::vector<int> lotsOf(const std::vector<PairGroup>& groups) {
  std::vector<int> lots;
  for (int place = 0; place < std::ssize(groups); ++place)
    lots.insert(lots.end(), std::max<size_t>(1, groups[place].pairs.size() / 12), place);
  return lots;
}

// Draws two pairs of each of some groups, in both directions, and appends the seekers and then
// their partners. Returns the targets of partnerLoss.
Matrix drawPartners(const std::vector<PairGroup>& groups, std::span<const int> lots,
                    std::vector<WordPair>& pairs, Random& random) {
  std::vector<WordPair> partners;
  std::vector<int> drawn;
  for (int i = 0; i < kGroupsPerStep; ++i) {
    const auto& own = groups[drawn.emplace_back(lots[random.below(lots.size())])].pairs;
    const int seeker = random.below(own.size());
    const WordPair partner = own[(seeker + 1 + random.below(own.size() - 1)) % own.size()];
    pairs.insert(pairs.end(), {own[seeker], own[seeker].reversed()});
    partners.insert(partners.end(), {partner, partner.reversed()});
  }
  pairs.insert(pairs.end(), partners.begin(), partners.end());
  Matrix targets = Matrix::Zero(std::ssize(partners), std::ssize(partners));
  for (Index i = 0; i < targets.rows(); ++i) {
    for (Index j = i % 2; j < targets.cols(); j += 2) {
      const int one = drawn[i / 2];
      const int other = drawn[j / 2];
      if (groups[one].family == groups[other].family)
        targets(i, j) = one == other ? 1 : kFamilyCredit;
    }
  }
  return targets;
}

// The first outputs learn the kinds of link. With groups, the rest learn to embed relations.
void trainOnPairs(PairNetwork& network, const Lexicon& lexicon, LinkExamples& links,
                  const std::vector<PairGroup>& groups, float passes, Random& random,
                  const Progress& progress) {
  const int steps = stepsFor(passes, links.size());
  const float dropout = groups.empty() ? 0 : kDropout;
  const std::vector<int> lots = lotsOf(groups);
  Adam adam = optimiserFor(network, steps);
  Parameters gradients = zerosLike(network.parameters);
  for (int step = 0; step < steps; ++step) {
    if (step % 100 == 0) progress(static_cast<float>(step) / static_cast<float>(steps));
    std::vector<WordPair> pairs;
    Matrix kinds = Matrix::Zero(kLinksPerStep, kKinds);
    for (auto row : kinds.rowwise()) {
      const auto [pair, kind] = links.next(random);
      pairs.push_back(pair);
      row[kind] = 1;
    }
    const Matrix partners = groups.empty() ? Matrix() : drawPartners(groups, lots, pairs, random);
    const Matrix firsts = side(lexicon, pairs, &WordPair::first, dropout, random);
    const Matrix seconds = side(lexicon, pairs, &WordPair::second, dropout, random);
    const PairNetwork::Pass pass = network.run(firsts, seconds);
    Matrix atOutputs = Matrix::Zero(pass.outputs.rows(), pass.outputs.cols());
    softmaxLoss(pass.outputs.topLeftCorner(kLinksPerStep, kKinds), kinds, 1,
                atOutputs.topLeftCorner(kLinksPerStep, kKinds));
    if (!groups.empty()) {
      const Index rows = 2 * partners.rows();
      partnerLoss(pass.outputs.bottomRightCorner(rows, Encoder::kEmbedding), partners,
                  kPartnerWeight, atOutputs.bottomRightCorner(rows, Encoder::kEmbedding));
    }
    network.addGradient(firsts, seconds, pass, atOutputs, gradients);
    adam.step(network.parameters, gradients);
  }
}

// Sets of pairs that are related alike, with their codes.
struct CodedGroup {
  std::vector<WordPair> pairs;
  Matrix codes = {};
  Vector mean = {};
};

// The groups in both directions, then one set for each kind of link.
std::vector<CodedGroup> codedGroups(const Encoder& encoder, const Lexicon& lexicon,
                                    const std::vector<PairGroup>& groups, LinkExamples& links,
                                    Random& random) {
  std::vector<CodedGroup> all;
  for (const PairGroup& group : groups) {
    all.push_back({group.pairs});
    for (WordPair& pair : all.emplace_back(CodedGroup{group.pairs}).pairs) pair = pair.reversed();
  }
  all.resize(all.size() + kKinds);
  for (size_t i = 0; i < links.size(); ++i) {
    const auto [pair, kind] = links.next(random);
    if (kLinkKinds[kind].typed()) all[2 * groups.size() + kind].pairs.push_back(pair);
  }
  for (auto& [pairs, codes, mean] : all) {
    // Enough to find a close analog among, and little enough to keep in memory.
    constexpr size_t kMostCoded = 3000;
    const auto coded = std::span(pairs).first(std::min(pairs.size(), kMostCoded));
    if (coded.empty()) continue;
    codes = encoder.encode(side(lexicon, coded, &WordPair::first, 0, random),
                           side(lexicon, coded, &WordPair::second, 0, random));
    mean = meanCode(codes);
  }
  return all;
}

// Given a pair's first word and the code of an analog, the proposer must pick the second word from
// those of the other pairs and from the first words' other associates.
void trainProposer(Encoder& encoder, const Lexicon& lexicon, const Links& allLinks,
                   const std::vector<PairGroup>& groups, LinkExamples& links, float passes,
                   Random& random, const Progress& progress) {
  // A group's pairs are analogs of each other. A kind of link is looser, so a link's analog is the
  // one among several whose parts of speech agree best.
  constexpr int kAnalogsTried = 4;
  constexpr float kGroupShare = 0.25F;
  // A named relation is asked by its examples' mean code, and so at times is a group that is too
  // large for the mean to give one pair away.
  constexpr size_t kLeastForMean = 40;
  const std::vector<int> lots = lotsOf(groups);
  const std::vector<CodedGroup> sets = codedGroups(encoder, lexicon, groups, links, random);
  std::vector<int> setOfLink;
  for (size_t set = 2 * groups.size(); set < sets.size(); ++set)
    setOfLink.insert(setOfLink.end(), sets[set].pairs.size(), static_cast<int>(set));

  const int steps = stepsFor(passes, setOfLink.size());
  PairNetwork& network = encoder.proposer;
  Adam adam = optimiserFor(network, steps);
  Parameters gradients = zerosLike(network.parameters);
  const Matrix targets = Matrix::Identity(kProposalsPerStep, Index{2} * kProposalsPerStep);
  for (int step = 0; step < steps; ++step) {
    if (step % 100 == 0) progress(static_cast<float>(step) / static_cast<float>(steps));
    std::vector<WordPair> pairs(size_t{2} * kProposalsPerStep);
    Matrix codes(kProposalsPerStep, Encoder::kCode);
    for (Index i = 0; i < kProposalsPerStep; ++i) {
      const bool grouped = random.uniform() < kGroupShare;
      const CodedGroup& set = sets[grouped ? 2 * lots[random.below(lots.size())] + random.below(2)
                                           : setOfLink[random.below(setOfLink.size())]];
      const WordPair pair = pairs[i] = set.pairs[random.below(set.pairs.size())];
      Scored analog{0, -2};
      for (int tried = 0; tried < (grouped ? 2 : kAnalogsTried); ++tried) {
        const int place = random.below(set.codes.rows());
        const auto alike = [&](WordId WordPair::* word) {
          return lexicon.info(pair.*word).partOfSpeech() ==
                 lexicon.info(set.pairs[place].*word).partOfSpeech();
        };
        const int fit = static_cast<int>(alike(&WordPair::first)) + alike(&WordPair::second);
        if (set.pairs[place] != pair) analog = std::min(analog, {place, fit + random.uniform()});
      }
      const bool byMean = grouped && set.pairs.size() >= kLeastForMean && random.below(2) == 0;
      codes.row(i) = byMean ? set.mean : Vector(set.codes.row(analog.word));
      const auto row = allLinks.from(pair.first);
      const WordId rival = row.empty() ? pair.second : row[random.below(row.size())].word;
      pairs[kProposalsPerStep + i].second = rival == pair.second ? pair.first : rival;
    }
    const auto asked = std::span(pairs).first(kProposalsPerStep);
    const Matrix cues = side(lexicon, asked, &WordPair::first, kDropout / 2, random);
    const Matrix words = side(lexicon, pairs, &WordPair::second, 0, random);
    const PairNetwork::Pass pass = network.run(cues, codes);
    const Matrix proposals = Encoder::kCueWeight * cues + Encoder::kProposalGain * pass.outputs;
    Matrix atLogits = Matrix::Zero(targets.rows(), targets.cols());
    softmaxLoss(productTransposed(proposals, words), targets, Encoder::kProposalGain, atLogits);
    network.addGradient(cues, codes, pass, product(atLogits, words), gradients);
    adam.step(network.parameters, gradients);
  }
}

}  // namespace

bool keptForRanker(const Lexicon& lexicon, WordPair pair) {
  const auto hash = [&](WordId word) {
    uint64_t state = 0;
    for (const uint8_t byte : lexicon.text(word)) state = Random(state + byte).next();
    return state;
  };
  return Random(hash(pair.first) + hash(pair.second)).below(4) == 0;
}

LinkGuesser trainLinkGuesser(const Lexicon& lexicon, const Links& links,
                             std::vector<WordPair> withheld, uint64_t seed,
                             const Progress& progress) {
  constexpr float kPasses = 3;
  Random random(seed);
  LinkExamples examples(lexicon, links, std::move(withheld), random);
  LinkGuesser guesser(lexicon.dimensions(), random);
  trainOnPairs(guesser.network, lexicon, examples, {}, kPasses, random, progress);
  return guesser;
}

Encoder trainEncoder(const Lexicon& lexicon, const Links& links, std::vector<PairGroup> groups,
                     std::vector<WordPair> withheld, uint64_t seed, const Progress& progress) {
  constexpr float kPasses = 3;
  constexpr float kProposerPasses = 6;
  constexpr float kShareOfTime = 0.6F;
  Random random(seed);
  LinkExamples examples(lexicon, links, std::move(withheld), random);
  for (PairGroup& group : groups) {
    std::erase_if(group.pairs, [&](WordPair pair) {
      return keptForRanker(lexicon, pair) || examples.withholds(pair);
    });
  }
  std::erase_if(groups, [](const PairGroup& group) { return group.pairs.size() < 2; });
  if (groups.empty()) throw std::invalid_argument("The encoder needs relations to learn from.");
  Encoder encoder(lexicon.dimensions(), random);
  trainOnPairs(encoder.network, lexicon, examples, groups, kPasses, random,
               [&](float share) { progress(kShareOfTime * share); });
  trainProposer(encoder, lexicon, links, groups, examples, kProposerPasses, random,
                [&](float share) { progress(kShareOfTime + (1 - kShareOfTime) * share); });
  return encoder;
}

}  // namespace relata
