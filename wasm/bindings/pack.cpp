#include "bindings/pack.h"

#include <algorithm>
#include <stdexcept>

#include "bindings/training.h"
#include "models/bart_gen.h"
#include "models/registry.h"
#include "models/relata/ranking.h"

namespace relata::bindings {

std::vector<Term> termsOf(const Pack& pack, const std::vector<Ids>& words) {
  std::vector<Term> terms;
  terms.reserve(words.size());
  for (const Ids& ids : words) terms.push_back(termOf(*pack.lexicon, ids));
  return terms;
}

const Model& modelOf(int index) {
  if (index < 0 || index >= std::ssize(models())) throw std::out_of_range("No such model.");
  return *models()[index];
}

Question questionOf(const Pack& pack, const Query& query) {
  const Lexicon& lexicon = *pack.lexicon;
  return {{query.sigma2, query.power},
          {query.relation, termOf(lexicon, query.a), termOf(lexicon, query.b)},
          termOf(lexicon, query.cue),
          {query.without}};
}

namespace {

struct Ranked {
  Ids words;
  std::vector<float> scores;
  std::vector<int> ranks;
  std::vector<float> rankedScores;
};

Ranked rankedOf(const Completion& completion) {
  Ranked ranked{{}, {}, completion.ranks, completion.rankedScores};
  for (const auto [word, score] : completion.answers) {
    ranked.words.push_back(word);
    ranked.scores.push_back(score);
  }
  return ranked;
}

Pack* create(int words, int scanned, int dimensions, bool exact) {
  return new Pack(words, scanned, {dimensions, exact});
}

void addWords(Pack& pack, const Bytes& bytes) { pack.lexicon->addShard(bytes); }
void setClusters(Pack& pack, int size, int core) { pack.lexicon->setClusters(size, core); }
void readCentres(Pack& pack, const Bytes& bytes) { pack.lexicon->readCentres(bytes); }
void readRelation(Pack& pack, int relation, const Bytes& bytes) {
  pack.readRelation(relation, bytes);
}
void addLinks(Pack& pack, const Bytes& bytes) { pack.links->addShard(bytes); }
void read(Pack& pack, int part, const Bytes& bytes) { pack.read(static_cast<Part>(part), bytes); }
Bytes write(const Pack& pack, int part) { return pack.write(static_cast<Part>(part)); }
bool holds(const Pack& pack, int part) { return pack.holds(static_cast<Part>(part)); }
int relationCount(const Pack& pack) { return pack.relations.directedCount() / 2; }

void requireWords(const Pack& pack, WordId start, int count) {
  for (WordId word = start; word < start + count; ++word) {
    if (!pack.lexicon->has(word)) throw std::out_of_range("That word is not loaded.");
  }
}

// One a line.
std::string spellings(const Pack& pack, WordId start, int count) {
  requireWords(pack, start, count);
  std::string text;
  for (WordId word = start; word < start + count; ++word) {
    text.append(word == start ? "" : "\n").append(pack.lexicon->text(word));
  }
  return text;
}

// Frequency, prior and traits of each word in turn.
Bytes infos(const Pack& pack, WordId start, int count) {
  requireWords(pack, start, count);
  Bytes bytes;
  for (WordId word = start; word < start + count; ++word) {
    const auto [frequency, prior, traits] = pack.lexicon->info(word);
    bytes.insert(bytes.end(), {frequency, prior, traits});
  }
  return bytes;
}

WordId find(const Pack& pack, const std::string& text) { return pack.lexicon->find(text); }

std::vector<float> vectorOf(const Pack& pack, const Ids& ids) {
  return toList(termOf(*pack.lexicon, ids).vector);
}

// Word, kind, source and level of each link in turn.
std::vector<int> linksFrom(const Pack& pack, WordId cue) {
  std::vector<int> values;
  for (const auto [word, broad, source, level, kind] : pack.links->from(cue)) {
    values.insert(values.end(), {word, kind, static_cast<int>(source), level});
  }
  return values;
}

WordId stem(const Pack& pack, WordId word) {
  requireWords(pack, word, 1);
  return stemOf(*pack.lexicon, *pack.links, word);
}

Ranked search(const Pack& pack, const std::vector<float>& query, int top, bool exhaustive) {
  const Lexicon& lexicon = *pack.lexicon;
  if (std::ssize(query) != lexicon.dimensions()) throw std::invalid_argument("Wrong vector size.");
  const Filter all{{}, true};
  return rankedOf({exhaustive ? lexicon.best(lexicon.scores(asVector(query)), top, all)
                              : lexicon.search(asVector(query), top, all),
                   {},
                   {}});
}

Ranked completeQuery(const Pack& pack, const Query& query, const Ids& excluded, bool allowBlocked,
                     int top, const Ids& rankOf) {
  return rankedOf(
      modelOf(query.model)
          .complete(pack, questionOf(pack, query), {excluded, allowBlocked}, top, rankOf));
}

// What a shortlist may draw on besides the core: see Comparison::shortlist.
struct Candidates {
  Ids linked;
  // The first word of each.
  Ids clusters;
  // These have one a line.
  std::string respellings;
  std::string inflections;
};

Candidates candidates(const Pack& pack, const Query& query) {
  const auto lines = [](const std::vector<std::string>& texts) {
    std::string joined;
    for (const std::string& text : texts) joined.append(text).append("\n");
    return joined;
  };
  const Question question = questionOf(pack, query);
  const Comparison comparison = pack.compare(question.given, question.without);
  const auto [linked, reach] = comparison.sources(question.cue);
  return {linked, reach.starts, lines(comparison.respellings(question.cue.word)),
          lines(comparison.inflections(linked))};
}

// For each word, whether a link that the question may look up leads to it from the cue.
Bytes recalled(const Pack& pack, const Query& query, const Ids& words) {
  const std::vector<Link> row = pack.knowledge({query.without}).linksOf(query.cue.back());
  const auto stored = [](const Link& link) { return link.source != LinkSource::kIndirect; };
  Bytes flags;
  for (const WordId word : words)
    flags.push_back(std::ranges::any_of(linksTo(row, word), stored) ? 1 : 0);
  return flags;
}

std::vector<float> relationNames(const Pack& pack, const Query& query) {
  return toList(nameRelation(pack, questionOf(pack, query)));
}

std::vector<float> scoreWords(const Pack& pack, const Query& query, const std::vector<Ids>& words) {
  if (words.empty()) return {};
  return toList(
      modelOf(query.model).scoreOptions(pack, questionOf(pack, query), termsOf(pack, words)));
}

// `words` holds each pair's first and second in turn.
std::vector<TermPair> termPairsOf(const Pack& pack, const std::vector<Ids>& words) {
  const std::vector<Term> terms = termsOf(pack, words);
  std::vector<TermPair> pairs;
  for (size_t i = 0; i + 1 < terms.size(); i += 2) pairs.push_back({terms[i], terms[i + 1]});
  return pairs;
}

std::vector<float> scoreWordPairs(const Pack& pack, const Query& query,
                                  const std::vector<Ids>& words, bool rivals) {
  const std::vector<TermPair> pairs = termPairsOf(pack, words);
  if (pairs.empty()) return {};
  return toList(modelOf(query.model).scorePairs(pack, questionOf(pack, query), pairs, rivals));
}

std::vector<float> likeness(const Pack& pack, const Query& query, const std::vector<Ids>& words) {
  const std::vector<TermPair> pairs = termPairsOf(pack, words);
  if (pairs.empty()) return {};
  return toList(modelOf(query.model).likeness(pack, questionOf(pack, query), pairs));
}

float similarity(const Pack& pack, const Query& query, const Ids& first, const Ids& second) {
  const TermPair other{termOf(*pack.lexicon, first), termOf(*pack.lexicon, second)};
  return modelOf(query.model).similarity(pack, questionOf(pack, query), other);
}

std::vector<float> probabilities(const Pack& pack, const Ids& first, const Ids& second) {
  const Lexicon& lexicon = *pack.lexicon;
  return toList(
      pack.relations.probabilities(termOf(lexicon, first).vector, termOf(lexicon, second).vector));
}

std::vector<float> evidence(const Pack& pack, const Query& query, const Ids& words) {
  return toList(explain(pack, questionOf(pack, query), words));
}

std::vector<float> path(const Pack& pack, const Query& query, const std::vector<Ids>& words) {
  return toList(projectPath(pack, questionOf(pack, query), termsOf(pack, words)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(pack) {
  using namespace emscripten;
  register_type<std::vector<Ids>>("Int32Array[]");
  value_object<Query>("Query")
      .field("model", &Query::model)
      .field("sigma2", &Query::sigma2)
      .field("power", &Query::power)
      .field("relation", &Query::relation)
      .field("a", &Query::a)
      .field("b", &Query::b)
      .field("cue", &Query::cue)
      .field("without", &Query::without);
  value_object<Ranked>("Ranked")
      .field("words", &Ranked::words)
      .field("scores", &Ranked::scores)
      .field("ranks", &Ranked::ranks)
      .field("rankedScores", &Ranked::rankedScores);
  value_object<Candidates>("Candidates")
      .field("linked", &Candidates::linked)
      .field("clusters", &Candidates::clusters)
      .field("respellings", &Candidates::respellings)
      .field("inflections", &Candidates::inflections);
  class_<Pack>("Pack")
      .constructor(&create, allow_raw_pointers())
      .function("unlearned", &Pack::unlearned)
      .function("addWords", &addWords)
      .function("setClusters", &setClusters)
      .function("readCentres", &readCentres)
      .function("readRelation", &readRelation)
      .function("writeRelation", &Pack::writeRelation)
      .function("roundNetworks", &Pack::roundNetworks)
      .function("addLinks", &addLinks)
      .function("read", &read)
      .function("holds", &holds)
      .function("write", &write)
      .function("relationCount", &relationCount)
      .function("spellings", &spellings)
      .function("infos", &infos)
      .function("find", &find)
      .function("vector", &vectorOf)
      .function("linksFrom", &linksFrom)
      .function("stem", &stem)
      .function("search", &search)
      .function("complete", &completeQuery)
      .function("candidates", &candidates)
      .function("recalled", &recalled)
      .function("nameRelation", &relationNames)
      .function("scoreWords", &scoreWords)
      .function("scorePairs", &scoreWordPairs)
      .function("likeness", &likeness)
      .function("similarity", &similarity)
      .function("probabilities", &probabilities)
      .function("evidence", &evidence)
      .function("path", &path)
      .function("learn", &learn)
      .function("forget", &Pack::forget)
      .function("trainGuesser", &trainGuesser)
      .function("trainEncoder", &trainEncoderOf)
      .function("trainRanker", &trainRankerLike);
}

}  // namespace relata::bindings
