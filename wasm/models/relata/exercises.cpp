#include "models/relata/exercises.h"

#include <algorithm>
#include <cmath>

namespace relata {
namespace {

constexpr int kFolds = 4;

// The same for both orders, and wherever the pair occurs.
int foldOf(WordPair pair) {
  const auto [low, high] = std::minmax(pair.first, pair.second);
  return Random(static_cast<uint64_t>(low) << 32 | high).below(kFolds);
}

bool shareWord(WordPair p, WordPair q) {
  return p.first == q.first || p.first == q.second || p.second == q.first || p.second == q.second;
}

Pack learnWithout(const Pack& whole, const Curriculum& curriculum, int fold) {
  Pack pack = whole.unlearned();
  pack.ranker = whole.trained();
  pack.ranker->profiles = {};
  for (const Lesson& all : curriculum.lessons) {
    Lesson lesson = all;
    const auto inFold = [&](WordPair pair) { return foldOf(pair) == fold; };
    std::erase_if(lesson.positives, inFold);
    std::erase_if(lesson.negatives, inFold);
    pack.learn(lesson.positives.empty() || lesson.negatives.empty() ? all : lesson);
  }
  return pack;
}

Exercise exerciseOf(const Vector& context, const Matrix& rows, Vector offsets,
                    const Vector& target) {
  return {context, (rows / Exercise::kStep).array().rint().min(127.F).max(-127.F).cast<int8_t>(),
          std::move(offsets), target / target.sum()};
}

// Makes the exercises of one fold.
class Maker {
 public:
  Maker(const Pack& pack, const std::vector<WordPair>& pool, Random& random, Exercises& out)
      : pack_(pack), lexicon_(*pack.lexicon), pool_(pool), random_(random), out_(out) {}

  Given analog(WordPair source) const {
    return {kNoRelation, termOf(lexicon_, source.first), termOf(lexicon_, source.second)};
  }

  // Keeps the shortlist's strongest links and a weighted sample of the rest, which estimates the
  // softmax's denominator without bias.
  void generating(const Given& given, WordId cueWord, const std::vector<Scored>& responses) {
    constexpr size_t kAlwaysKept = 16;
    constexpr float kSampled = 0.2F;
    const Comparison comparison = pack_.compare(given);
    const Term cue = termOf(lexicon_, cueWord);
    const Filter filter{{cueWord, given.a.word, given.b.word}};
    const std::vector<WordId> shortlist = comparison.shortlist(cue, filter);

    float elsewhere = 0;
    for (const Scored& response : responses) elsewhere += response.score;
    std::vector<WordId> words;
    std::vector<float> offsets;
    std::vector<float> target;
    for (size_t place = 0; place < shortlist.size(); ++place) {
      const auto given = std::ranges::find(responses, shortlist[place], &Scored::word);
      const bool sure = given != responses.end() || place < kAlwaysKept;
      if (!sure && random_.uniform() > kSampled) continue;
      words.push_back(shortlist[place]);
      offsets.push_back(sure ? 0 : -std::log(kSampled));
      target.push_back(given == responses.end() ? 0 : given->score);
      elsewhere -= target.back();
    }
    offsets.push_back(0);
    target.push_back(std::max(0.F, elsewhere));
    const Matrix rows = comparison.rows(cue, words, lexicon_.vectors(words));
    out_.generating.push_back(
        exerciseOf(comparison.context(), rows, asVector(offsets), asVector(target)));
  }

  // The pair among foils: its reversal, its words with other associates, and other pairs.
  void choosing(const Given& given, WordPair answer) {
    constexpr float kWithoutAnswer = 0.1F;
    std::vector<RatedPair> options{{answer.reversed(), 0}};
    for (int i = 0; i < 3; ++i) options.push_back({{answer.first, associate(answer.first)}, 0});
    options.push_back({{associate(answer.second), answer.second}, 0});
    options.push_back({{answer.first, anyPair().second}, 0});
    for (int i = 0; i < 3; ++i) options.push_back({anyPair(), 0});
    std::erase_if(options, [&](const RatedPair& option) { return option.pair == answer; });
    if (random_.uniform() > kWithoutAnswer) options.push_back({answer, 1});
    addChoice(given, options);
  }

  // People's ratings as the odds of being chosen.
  void rating(const Given& given, std::vector<RatedPair> options) {
    constexpr float kRatingPerLogit = 14;
    for (RatedPair& option : options) option.rating = std::exp(option.rating / kRatingPerLogit);
    addChoice(given, options);
  }

 private:
  WordPair anyPair() {
    const WordPair pair = pool_[random_.below(pool_.size())];
    return random_.below(2) == 0 ? pair : pair.reversed();
  }

  // The best of three draws, so usually a strong one.
  WordId associate(WordId cue) {
    const auto row = pack_.links->from(cue);
    if (row.empty()) return anyPair().first;
    Scored best{kNoWord, -1};
    for (int draw = 0; draw < 3; ++draw) {
      const Link& link = row[random_.below(row.size())];
      best = std::min(
          best, {link.word, link.strength() + (link.source == LinkSource::kListed ? 1.F : 0.F)});
    }
    return best.word;
  }

  void addChoice(const Given& given, const std::vector<RatedPair>& options) {
    const Comparison comparison = pack_.compare(given);
    const Index count = std::ssize(options);
    Matrix rows(count + 1, kColumns);
    Vector target = Vector::Zero(count + 1);
    for (Index i = 0; i < count; ++i) {
      const auto [first, second] = options[i].pair;
      rows.middleRows(i, 2) =
          comparison.rows(termOf(lexicon_, first), {&second, 1}, lexicon_.vectors({&second, 1}));
      target[i] = options[i].rating;
    }
    if (target.sum() == 0) target[count] = 1;
    out_.choosing.push_back(
        exerciseOf(comparison.context(), rows, Vector::Zero(count + 1), target));
  }

  const Pack& pack_;
  const Lexicon& lexicon_;
  const std::vector<WordPair>& pool_;
  Random& random_;
  Exercises& out_;
};

// Asks for each word of the pair in turn.
void bothWays(Maker& maker, const Given& given, WordPair pair) {
  maker.generating(given, pair.first, {{pair.second, 1}});
  maker.generating(given.reversed(), pair.second, {{pair.first, 1}});
  maker.choosing(given, pair);
  maker.choosing(given.reversed(), pair.reversed());
}

// Makes the pair an analogy's answer, with another of its set as the source.
void asAnalogy(Maker& maker, WordPair pair, std::vector<WordPair> sources, Random& random) {
  std::erase_if(sources, [&](WordPair source) { return shareWord(source, pair); });
  if (sources.empty()) return;
  bothWays(maker, maker.analog(sources[random.below(sources.size())]), pair);
}

void fromLesson(Maker& maker, const Curriculum& curriculum, int relation, int fold,
                Random& random) {
  constexpr int kRatingRounds = 3;
  const std::vector<WordPair>& positives = curriculum.lessons[relation].positives;
  const Given named{2 * relation, {}, {}};
  std::vector<WordPair> answers = positives;
  std::vector<RatedPair> rated;
  for (const RatedPair& each : curriculum.rated[relation]) {
    if (foldOf(each.pair) == fold) rated.push_back(each);
    if (each.rating > 0 && std::ranges::find(positives, each.pair) == positives.end())
      answers.push_back(each.pair);
  }
  for (const WordPair pair : answers) {
    if (foldOf(pair) != fold) continue;
    bothWays(maker, named, pair);
    asAnalogy(maker, pair, positives, random);
  }
  for (int round = 0; round < kRatingRounds && rated.size() > 1; ++round) {
    const WordPair source = positives[random.below((positives.size() + 1) / 2)];
    std::vector<RatedPair> others = rated;
    std::erase_if(others, [&](const RatedPair& each) { return shareWord(each.pair, source); });
    for (std::pair task : {std::pair{named, rated}, std::pair{maker.analog(source), others}}) {
      maker.rating(task.first, task.second);
      for (RatedPair& each : task.second) each.pair = each.pair.reversed();
      maker.rating(task.first.reversed(), task.second);
    }
  }
}

}  // namespace

Exercises makeExercises(const Pack& pack, const Curriculum& curriculum, Random& random,
                        const Progress& progress) {
  // A spread of responses says more than one answer does.
  constexpr int kAnalogyRepeats = 3;
  std::vector<WordPair> pool;
  for (const Lesson& lesson : curriculum.lessons)
    pool.insert(pool.end(), lesson.positives.begin(), lesson.positives.end());
  for (const auto& group : curriculum.groups) pool.insert(pool.end(), group.begin(), group.end());

  Exercises exercises;
  for (int fold = 0; fold < kFolds; ++fold) {
    progress(static_cast<float>(fold) / kFolds);
    const Pack blind = learnWithout(pack, curriculum, fold);
    Maker maker(blind, pool, random, exercises);
    for (int relation = 0; relation < std::ssize(curriculum.lessons); ++relation) {
      fromLesson(maker, curriculum, relation, fold, random);
    }
    for (const auto& group : curriculum.groups) {
      for (const WordPair pair : group) {
        if (foldOf(pair) == fold) asAnalogy(maker, pair, group, random);
      }
    }
    for (const auto& [source, cue, responses] : curriculum.analogies) {
      const WordPair commonest{cue, std::ranges::min(responses, std::less()).word};
      if (commonest.second == kNoWord || foldOf(commonest) != fold) continue;
      for (int i = 0; i < kAnalogyRepeats; ++i)
        maker.generating(maker.analog(source), cue, responses);
      maker.choosing(maker.analog(source), commonest);
    }
  }
  return exercises;
}

}  // namespace relata
