#include "models/relata/exercises.h"

#include <algorithm>
#include <cmath>

#include "models/relata/link_examples.h"

namespace relata {
namespace {

constexpr int kFolds = 4;

int foldOf(WordPair pair) { return drawFor(pair, 0).below(kFolds); }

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
    constexpr float kEncoded = 0.6F;
    const Comparison comparison = pack_.compare(given, handicap());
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
    const Matrix vectors = lexicon_.vectors(words);
    Matrix rows = comparison.rows(cue, words, vectors);
    // By chance alone, so that being encoded says nothing about being the answer.
    std::vector<Index> encoded;
    for (Index i = 0; i < vectors.rows(); ++i) {
      if (random_.uniform() < kEncoded) encoded.push_back(i);
    }
    comparison.encode(cue, vectors, encoded, rows);
    out_.generating.push_back(
        exerciseOf(comparison.context(), rows, asVector(offsets), asVector(target)));
  }

  // The pair among foils: its reversal, its words with other associates, and other pairs.
  void choosing(const Given& given, WordPair answer) {
    constexpr float kWithoutAnswer = 0.1F;
    std::vector<RatedPair> options{{answer.reversed(), 0}};
    for (int i = 0; i < 2; ++i) options.push_back({{answer.first, associate(answer.first)}, 0});
    options.push_back({{associate(answer.second), answer.second}, 0});
    options.push_back({{answer.first, anyPair().second}, 0});
    for (int i = 0; i < 3; ++i) options.push_back({lookalike(answer), 0});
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

  // A stem, its key and its foils, asked forwards and backwards, and with the key as the stem.
  void multipleChoice(std::vector<WordPair> pairs) {
    for (int turn = 0; turn < 4; ++turn) {
      std::vector<RatedPair> options;
      for (size_t i = 1; i < pairs.size(); ++i) options.push_back({pairs[i], i == 1 ? 1.F : 0.F});
      addChoice(analog(pairs[0]), options);
      for (WordPair& pair : pairs) pair = pair.reversed();
      if (turn == 1) std::swap(pairs[0], pairs[1]);
    }
  }

  // Either pair as the source, forwards and backwards. "None of these" gets the unlikeness.
  void comparing(RatedAnalogy rated) {
    auto& [source, target, likeness] = rated;
    for (int turn = 0; turn < 4; ++turn) {
      const Comparison comparison = pack_.compare(analog(source), handicap());
      out_.comparing.push_back(exerciseOf(comparison.context(), rowsOf(comparison, target),
                                          Vector::Zero(2), Vector{{likeness, 1 - likeness}}));
      std::swap(source, target);
      if (turn == 1) source = source.reversed(), target = target.reversed();
    }
  }

  // The pair as an example of its relation, and two words that have none.
  void naming(WordPair pair, Directed relation) {
    const auto add = [&](WordPair named, int answer) {
      const Given terms = analog(named);
      out_.naming.push_back({namingRows(pack_.knowledge(), pack_.relations,
                                        pack_.trained().profiles, {terms.a, terms.b}),
                             answer});
    };
    add(pair, relation);
    const auto anyWord = [&] {
      return random_.below(3) > 0 ? anyPair().first : random_.below(lexicon_.scanned());
    };
    add({anyWord(), anyWord()}, pack_.relations.directedCount());
  }

 private:
  // Some exercises go without lookups, as users may ask, or without the encoder and BART, as a
  // first answer does.
  Groups handicap() {
    const Groups noLists = Groups().with(Group::kAssociations);
    const float draw = random_.uniform();
    if (draw < 0.07F) return noLists.with(Group::kWordnet);
    if (draw < 0.11F) return noLists;
    const Groups noEncoder = Groups().with(Group::kEncoder);
    if (draw < 0.15F) return noEncoder.with(Group::kBart);
    return draw < 0.18F ? noEncoder : Groups();
  }

  // Some other pair, with the same parts of speech if a few draws find one.
  WordPair lookalike(WordPair pair) {
    const auto classes = [&](WordPair each) {
      return std::pair{lexicon_.info(each.first).partOfSpeech(),
                       lexicon_.info(each.second).partOfSpeech()};
    };
    WordPair other = anyPair();
    for (int draw = 0; draw < 20 && classes(other) != classes(pair); ++draw) other = anyPair();
    return other;
  }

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

  // The pair's row, and that of "none of these".
  Matrix rowsOf(const Comparison& comparison, WordPair pair) const {
    const std::span second(&pair.second, 1);
    return comparison.fullRows(termOf(lexicon_, pair.first), second, lexicon_.vectors(second));
  }

  void addChoice(const Given& given, const std::vector<RatedPair>& options) {
    const Comparison comparison = pack_.compare(given, handicap());
    const Index count = std::ssize(options);
    Matrix rows(count + 1, kColumns);
    Vector target = Vector::Zero(count + 1);
    for (Index i = 0; i < count; ++i) {
      rows.middleRows(i, 2) = rowsOf(comparison, options[i].pair);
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
  const bool byPeople = !curriculum.rated[relation].empty();
  const bool anyByPeople = !std::ranges::all_of(curriculum.rated, &std::vector<RatedPair>::empty);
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
    if (std::ranges::find(positives, pair) == positives.end()) continue;
    // People's own pairs are the nearest thing to what users ask. They count twice, and they alone
    // calibrate naming, for which our tidier examples would give too much confidence.
    if (byPeople) bothWays(maker, named, pair);
    if (byPeople || !anyByPeople) maker.naming(pair, named.relation);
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

void fromAnalogy(Maker& maker, const AnsweredAnalogy& analogy, int fold) {
  // Many responses say more than a few do.
  constexpr float kResponsesPerRepeat = 7;
  constexpr int kMostRepeats = 4;
  const auto& [source, cue, responses] = analogy;
  const WordPair commonest{cue, std::ranges::min(responses, std::less()).word};
  if (commonest.second == kNoWord || foldOf(commonest) != fold) return;
  float count = 0;
  for (const Scored& response : responses) count += response.score;
  const int repeats = std::clamp(static_cast<int>(count / kResponsesPerRepeat), 1, kMostRepeats);
  for (int i = 0; i < repeats; ++i) maker.generating(maker.analog(source), cue, responses);
  maker.generating(maker.analog(commonest), source.first, {{source.second, 1}});
  maker.choosing(maker.analog(source), commonest);
}

}  // namespace

Exercises makeExercises(const Pack& pack, const Curriculum& curriculum, Random& random,
                        const Progress& progress) {
  std::vector<WordPair> pool;
  for (const Lesson& lesson : curriculum.lessons)
    pool.insert(pool.end(), lesson.positives.begin(), lesson.positives.end());
  std::vector<PairGroup> groups = curriculum.groups;
  for (auto& [family, pairs, relation] : groups) {
    std::erase_if(pairs, [&](WordPair pair) { return !keptForRanker(*pack.lexicon, pair); });
    pool.insert(pool.end(), pairs.begin(), pairs.end());
  }

  Exercises exercises;
  for (int fold = 0; fold < kFolds; ++fold) {
    progress(static_cast<float>(fold) / kFolds);
    const Pack blind = learnWithout(pack, curriculum, fold);
    Maker maker(blind, pool, random, exercises);
    for (int relation = 0; relation < std::ssize(curriculum.lessons); ++relation) {
      fromLesson(maker, curriculum, relation, fold, random);
    }
    const size_t before = exercises.generating.size();
    for (const auto& [family, pairs, named] : groups) {
      const int relation = named.value_or(-1);
      for (const WordPair pair : pairs) {
        if (foldOf(pair) != fold) continue;
        if (relation >= 0) bothWays(maker, {2 * relation, {}, {}}, pair);
        if (relation < 0 || random.below(3) == 0) asAnalogy(maker, pair, pairs, random);
      }
    }
    for (Exercise& each : std::span(exercises.generating).subspan(before)) each.fromGroup = true;
    for (const auto& pairs : curriculum.choices) {
      if (foldOf(pairs[1]) != fold) continue;
      maker.multipleChoice(pairs);
      maker.generating(maker.analog(pairs[0]), pairs[1].first, {{pairs[1].second, 1}});
    }
    for (const AnsweredAnalogy& analogy : curriculum.analogies) fromAnalogy(maker, analogy, fold);
    for (const RatedAnalogy& rated : curriculum.similarities) {
      if (foldOf(rated.target) == fold) maker.comparing(rated);
    }
  }
  return exercises;
}

}  // namespace relata
