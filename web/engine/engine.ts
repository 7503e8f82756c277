import { type Arguments, checkArguments } from "./arguments.ts";
import { Asking, modelsOf } from "./asking/asking.ts";
import { relate } from "./asking/related.ts";
import {
  askTogether,
  type Standing,
  type TogetherOptions,
  type Variant,
} from "./asking/together.ts";
import type { Core } from "./core.ts";
import { fetched, RelataError } from "./errors.ts";
import { callsForRules, rulesFor } from "./fairness/gate.ts";
import { textsOf } from "./mapping/findings.ts";
import {
  type Mapping,
  type MappingOptions,
  type MappingProblem,
  mappingLimits,
} from "./mapping/types.ts";
import { Store } from "./pack/store.ts";
import { Vocabulary } from "./pack/vocabulary.ts";
import type { WordClass } from "./pack/word-forms.ts";
import { predictorsOf, relationVectorOf, similarityMatrix } from "./stimuli/predictors.ts";
import type {
  AnalogueOptions,
  Analogues,
  CompleteItem,
  Design,
  DesignRequest,
  Predictors,
} from "./stimuli/types.ts";
import { fitModels } from "./teaching/fitting.ts";
import { Teacher } from "./teaching/teaching.ts";
import type {
  AskOptions,
  Checked,
  FitOptions,
  Model,
  PackInfo,
  PackReader,
  Pair,
  PathPoint,
  Progress,
  Question,
  Reading,
  Related,
  RelatedOptions,
  Result,
  Settings,
  Taught,
  TrainingData,
} from "./types.ts";

/** The models on one pack. Each method fetches the files that it needs. */
export class Engine {
  /** @internal */
  readonly vocabulary: Vocabulary;
  /** @internal */
  readonly teacher: Teacher;
  private disposed = false;
  private latest?: AbortController;

  /** @internal */
  constructor(readonly store: Store) {
    this.vocabulary = new Vocabulary(store);
    this.teacher = new Teacher(store, this.vocabulary);
  }

  /** Reads only the manifest. */
  static async open(core: Core, read: PackReader): Promise<Engine> {
    checkArguments({ read: ["reader", read] });
    if (!core?.Pack) throw new RelataError("input", "core must be what loadCore resolves to.");
    return new Engine(await Store.open(core, read));
  }

  info(): PackInfo {
    this.checkOpen();
    const { name, hash, seed, words, dimensions, precision } = this.store.manifest;
    const relations = [...this.store.relations];
    return {
      name,
      hash,
      seed,
      words,
      dimensions,
      precision,
      models: modelsOf(this.store),
      relations,
    };
  }

  /** Loads every scanned word, after which no answer is provisional. Progress is in bytes. */
  loadAll(onProgress?: Progress): Promise<void> {
    return this.run({ onProgress: ["callback", onProgress] }, () =>
      this.store.needAllWords(onProgress),
    );
  }

  /** @internal Reports on any download of every scanned word, in place of an earlier watcher. */
  watchLoading(onProgress: Progress): void {
    this.store.watcher = onProgress;
  }

  ask(question: Question, options: AskOptions = {}): Promise<Result> {
    return this.answer(question, options);
  }

  /** @internal For a question that is being typed: the one before stops fetching, and fails. */
  askLatest(question: Question, options: AskOptions): Promise<Result> {
    this.latest?.abort(new RelataError("input", "A later question took this one's place."));
    this.latest = new AbortController();
    return this.answer(question, options, this.latest.signal);
  }

  private answer(question: Question, options: AskOptions, signal?: AbortSignal): Promise<Result> {
    const given: Arguments = { question: ["question", question], options: ["options", options] };
    return this.run(given, async () => {
      if (options.options?.length) {
        return (await this.prepare(question, options, true)).choose(
          options.options,
          options.rankOf,
        );
      }
      if (question.kind === "pair") {
        throw new RelataError(
          "input",
          'A choice between pairs needs options such as "robin:bird".',
        );
      }
      const words =
        question.kind === "analogy" ? [question.a, question.b, question.c] : [question.cue];
      const prepare = () => this.prepare(question, options, false);
      const asking = await prepare().catch(async (error) => {
        if (options.provisional || error.kind !== "unknown-word") throw error;
        // The words that it may be a slip for could be anywhere.
        await this.store.needAllSpellings();
        return prepare();
      });
      const rules = await rulesFor(words, options);
      const { provisional } = options;
      const complete = (options: AskOptions) =>
        asking.complete({ provisional, ...options }, signal);
      return (
        rules?.fairResult(question, this.store.relations, options, complete) ?? complete(options)
      );
    });
  }

  /** @internal One question put to several models or settings, which share their work. */
  askTogether(
    question: Question,
    variants: Variant[],
    options: TogetherOptions,
  ): Promise<Standing[]> {
    return this.run({ question: ["question", question] }, async () => {
      if (question.kind === "pair")
        throw new RelataError("input", "A choice between pairs has no cue.");
      await this.store.needAllWords();
      return askTogether(this.storeFor(question), this.vocabulary, question, variants, options);
    });
  }

  /** How a typed word or phrase is understood. Throws if it is unknown. */
  read(text: string): Promise<Reading> {
    return this.run(
      { text: ["text", text] },
      async () => (await this.vocabulary.read(text)).reading,
    );
  }

  /** What a word can be, the usual first. None if it is unknown, or the pack does not say. */
  wordClasses(word: string): Promise<WordClass[]> {
    return this.run({ word: ["text", word] }, async () => {
      const id = await this.vocabulary.find(word);
      if (id === undefined) return [];
      const { classes, wordClass } = this.vocabulary.facts(id);
      return classes.sort((p, q) => Number(q === wordClass) - Number(p === wordClass));
    });
  }

  /** Common words that begin with `prefix`. */
  suggest(
    prefix: string,
    options: { limit?: number; unfiltered?: boolean } = {},
  ): Promise<string[]> {
    return this.run({ prefix: ["text", prefix], options: ["options", options] }, () =>
      this.vocabulary.suggest(prefix, options.limit ?? 8, options.unfiltered ?? false),
    );
  }

  /** How likely each relation is to hold between two words, and the links between them. */
  related(first: string, second: string, options: RelatedOptions = {}): Promise<Related> {
    const given: Arguments = { first: ["text", first], second: ["text", second] };
    return this.run({ ...given, options: ["options", options] }, async () => {
      const related = await relate(this.store, this.vocabulary, [first, second], options);
      const rules = await rulesFor([first, second], options);
      return rules?.fairRelated([first, second], related) ?? related;
    });
  }

  /**
   * The relational similarity of two pairs. For `bart-gen` it is the cosine of their relation
   * vectors, and for `relata` the probability that they share a relation.
   */
  similarity(p: Pair, q: Pair, options: { model?: Model; power?: number } = {}): Promise<number> {
    const given: Arguments = { "the first pair": ["pair", p], "the second pair": ["pair", q] };
    return this.run({ ...given, options: ["options", options] }, async () =>
      (await this.prepare({ kind: "pair", a: p[0], b: p[1] }, options, true)).similarity(q),
    );
  }

  /** How good an example of the relation each pair is; null for one with an unknown word. */
  typicality(relation: string, pairs: Pair[], model?: Model): Promise<(number | null)[]> {
    return this.run({ relation: ["text", relation], pairs: ["pairs", pairs] }, async () =>
      (await this.prepare({ kind: "pairs of", relation }, { model }, true)).judge(pairs),
    );
  }

  /** The cue, BART-Gen's prediction and `words`, placed in a plane. */
  path(
    question: Question,
    words: string[],
    settings: Partial<Settings> = {},
  ): Promise<PathPoint[]> {
    const given: Arguments = { question: ["question", question], words: ["texts", words] };
    return this.run({ ...given, settings: ["options", settings] }, async () => {
      if (question.kind === "pair")
        throw new RelataError("input", "A choice between pairs has no cue.");
      const { query, terms } = await this.prepare(
        question,
        { ...settings, model: "bart-gen" },
        false,
      );
      const read = await Promise.all(words.map((text) => this.vocabulary.read(text)));
      const values = this.storeFor(question).pack.path(
        query,
        read.map(({ ids }) => ids),
      );
      return [terms.at(-1)?.reading.text ?? "", "prediction", ...words].map((text, index) => {
        const [x = 0, y = 0, cosine = 0] = values.subarray(3 * index);
        return {
          kind: index === 0 ? "cue" : index === 1 ? "prediction" : "word",
          text,
          x,
          y,
          cosine,
        };
      });
    });
  }

  /**
   * Makes these the taught relations, in place of any earlier ones. For each it gives null, or why
   * this pack cannot learn it. Pairs with an unknown word are left out. They change the answers to
   * analogies and maps only with `inAnalogies`.
   */
  teach(relations: Taught[], options: { inAnalogies?: boolean } = {}): Promise<(string | null)[]> {
    return this.run({ relations: ["taughtList", relations], options: ["options", options] }, () =>
      this.teacher.teach(relations, options.inAnalogies ?? false),
    );
  }

  /** Leave-one-out results for a relation. Throws if it cannot be learned, and changes nothing. */
  check(relation: Taught, onProgress?: Progress): Promise<Checked> {
    return this.run({ relation: ["taught", relation], onProgress: ["callback", onProgress] }, () =>
      this.teacher.check(relation, onProgress),
    );
  }

  /** Finds which concepts of two systems correspond, and generates partners for the rest. */
  map(problem: MappingProblem, options: MappingOptions = {}): Promise<Mapping> {
    return this.run({ problem: ["object", problem], options: ["options", options] }, async () => {
      const { mapSystems } = await fetched(import("./mapping/mapping.ts"));
      const map = (top?: number) =>
        mapSystems(this.teacher.analogyStore, this.vocabulary, problem, { ...options, top });
      const mapping = await map(options.top);
      const rules = await rulesFor(textsOf(mapping), options);
      if (!rules) return options.unfiltered ? { ...mapping, unfiltered: true } : mapping;
      // Partners that are left out make room for later ones.
      const top = Math.max(...mapping.matches.map(({ generated }) => generated.length));
      const deep = top > 0 ? await map(mappingLimits.top) : mapping;
      return rules.fairMapping(deep, this.store.relations, top);
    });
  }

  /** Pairs that are related as `pair` is. */
  analogues(pair: Pair, options: AnalogueOptions = {}): Promise<Analogues> {
    return this.run({ pair: ["pair", pair], options: ["options", options] }, async () => {
      const { top = 10 } = options;
      const { findAnalogues } = await fetched(import("./stimuli/analogues.ts"));
      const find = (top: number) =>
        findAnalogues(this.teacher.analogyStore, this.vocabulary, pair, { ...options, top });
      const found = await find(top);
      const words = [...pair, ...found.pairs.flatMap(({ first, second }) => [first, second])];
      const rules = await rulesFor(words, options);
      // Pairs that are left out make room for later ones.
      return rules?.fairAnalogues(pair, await find(Math.max(top, 60)), top) ?? found;
    });
  }

  /** A balanced set of analogies with matched foils. None names a group of people. */
  design(request: DesignRequest, onProgress?: Progress): Promise<Design> {
    return this.run(
      { request: ["design", request], onProgress: ["callback", onProgress] },
      async () => {
        const { Designer } = await fetched(import("./stimuli/design.ts"));
        return new Designer(
          this.storeFor({ kind: request.relations?.length ? "relation" : "pair" }),
          this.vocabulary,
          request,
          (word) => !callsForRules(word),
        ).design(onProgress);
      },
    );
  }

  /** A complete item's fit, semantic distance, frequencies and association. */
  predictors(item: CompleteItem, options: AskOptions = {}): Promise<Predictors> {
    return this.run({ item: ["completeItem", item], options: ["options", options] }, () =>
      predictorsOf(
        this.storeFor({ kind: "source" in item ? "pair" : "relation" }),
        this.vocabulary,
        item,
        options,
      ),
    );
  }

  /** At length 1. A quantised pack's vectors are rotated, which changes no cosine. */
  wordVector(text: string): Promise<number[]> {
    return this.run({ text: ["text", text] }, async () => [
      ...this.store.pack.vector((await this.vocabulary.read(text)).ids),
    ]);
  }

  /** How the model represents the pair's relation. */
  relationVector(pair: Pair, options: AskOptions = {}): Promise<number[]> {
    return this.run({ pair: ["pair", pair], options: ["options", options] }, () =>
      relationVectorOf(this.teacher.analogyStore, this.vocabulary, pair, options),
    );
  }

  /** The relational similarity of every two pairs. */
  similarities(pairs: Pair[], options: AskOptions = {}): Promise<number[][]> {
    return this.run({ pairs: ["pairs", pairs], options: ["options", options] }, () =>
      similarityMatrix(this.teacher.analogyStore, this.vocabulary, pairs, options),
    );
  }

  /** A new engine on the same words, with every relation and, if asked, `relata` learned anew. */
  refit(data: TrainingData, options: FitOptions): Promise<Engine> {
    return this.run(
      { data: ["trainingData", data], options: ["options", options] },
      async () => new Engine((await fitModels(this.store, data, options)).store),
    );
  }

  /** Frees the pack's memory. The engine cannot be used afterwards. */
  dispose(): void {
    if (this.disposed) return;
    this.teacher.dispose();
    this.store.pack.delete();
    this.disposed = true;
  }

  private checkOpen(): void {
    if (this.disposed) {
      throw new RelataError("input", "This engine was disposed of. Open a new one.");
    }
  }

  /** Every method's frame. A job that `dispose` cuts short says so, however it failed. */
  private async run<Value>(given: Arguments, job: () => Promise<Value>): Promise<Value> {
    this.checkOpen();
    checkArguments(given);
    try {
      return await job();
    } catch (error) {
      this.checkOpen();
      throw error;
    }
  }

  private storeFor({ kind }: { kind: string }): Store {
    return kind === "analogy" || kind === "pair" ? this.teacher.analogyStore : this.store;
  }

  private prepare(
    question: Parameters<typeof Asking.prepare>[2],
    options: AskOptions,
    choosing: boolean,
  ): Promise<Asking> {
    return Asking.prepare(this.storeFor(question), this.vocabulary, question, options, choosing);
  }
}
