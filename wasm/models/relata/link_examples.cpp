#include "models/relata/link_examples.h"

#include <algorithm>
#include <stdexcept>

namespace relata {

Random drawFor(WordPair pair, uint64_t purpose) {
  const auto [low, high] = std::minmax(pair.first, pair.second);
  return Random(purpose << 56 | static_cast<uint64_t>(low) << 32 | high);
}

LinkExamples::LinkExamples(const Lexicon& lexicon, const Links& links,
                           std::vector<WordPair> withheld, Random& random)
    : lexicon_(lexicon), links_(links), withheld_(std::move(withheld)) {
  std::ranges::sort(withheld_);
  drawPass(random);
  size_ = waiting_.size();
}

bool LinkExamples::withholds(WordPair pair) const {
  return std::ranges::binary_search(withheld_, pair) ||
         std::ranges::binary_search(withheld_, pair.reversed());
}

LinkExamples::Example LinkExamples::next(Random& random) {
  if (waiting_.empty()) drawPass(random);
  const Example example = waiting_.back();
  waiting_.pop_back();
  return example;
}

void LinkExamples::drawPass(Random& random) {
  // WordNet has more links than the lists, mostly between rare words.
  constexpr float kWordNetShare = 0.3F;
  constexpr size_t kLinksPerUnlinked = 5;
  for (WordId cue = 0; cue < lexicon_.scanned(); ++cue) {
    const auto row = links_.from(cue);
    for (const Link& link : row) {
      if (link.source == LinkSource::kIndirect || link.about().role == LinkRole::kDefinition ||
          !lexicon_.scans(link.word))
        continue;
      if (link.source == LinkSource::kWordnet && random.uniform() > kWordNetShare * link.strength())
        continue;
      const auto typed = [](const Link& other) { return other.kind != kUntyped; };
      if (link.kind == kUntyped && std::ranges::any_of(linksTo(row, link.word), typed)) continue;
      waiting_.push_back({{cue, link.word}, link.kind});
    }
  }
  const size_t linked = waiting_.size();
  for (size_t i = 0; i < linked / kLinksPerUnlinked; ++i) {
    const auto [cue, associate] = waiting_[random.below(linked)].pair;
    // Half are any word; half are two steps away, and so on the same topic.
    WordId other = waiting_[random.below(linked)].pair.second;
    const auto onward = links_.from(associate);
    if (i % 2 == 0 && !onward.empty()) other = onward[random.below(onward.size())].word;
    if (other != cue && linksTo(links_.from(cue), other).empty())
      waiting_.push_back({{cue, other}, kNoLink});
  }
  std::erase_if(waiting_, [&](const Example& example) { return withholds(example.pair); });
  if (waiting_.empty()) throw std::invalid_argument("There are no links to learn from.");
  random.shuffle(waiting_);
}

}  // namespace relata
