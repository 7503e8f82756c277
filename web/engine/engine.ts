import { Asking, modelsOf } from "./asking/asking.ts";
import { relate } from "./asking/related.ts";
import type { Core } from "./core.ts";
import { RelataError } from "./errors.ts";
import { mapSystems } from "./mapping/mapping.ts";
import type { Mapping, MappingOptions, MappingProblem } from "./mapping/types.ts";
import { Store } from "./pack/store.ts";
import { Vocabulary } from "./pack/vocabulary.ts";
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

  /** @internal */
  constructor(readonly store: Store) {
    this.vocabulary = new Vocabulary(store);
    this.teacher = new Teacher(store, this.vocabulary);
  }

  /** Reads only the manifest. */
  static async open(core: Core, read: PackReader): Promise<Engine> {
    return new Engine(await Store.open(core, read));
  }

  info(): PackInfo {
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

  /** Loads the whole vocabulary, after which no answer is provisional. Progress is in bytes. */
  loadAll(onProgress?: Progress): Promise<void> {
    return this.store.needAllWords(onProgress);
  }

  async ask(question: Question, options: AskOptions = {}): Promise<Result> {
    const given = options.options ?? [];
    if (given.length > 0) {
      return (await this.prepare(question, options, true)).choose(given, options.rankOf);
    }
    if (question.kind === "pair") {
      throw new RelataError("input", 'A choice between pairs needs options such as "robin:bird".');
    }
    if (!options.provisional && !this.store.hasAllWords) await this.loadAll();
    return (await this.prepare(question, options, false)).complete(options);
  }

  /** How a typed word or phrase is understood. Throws if it is unknown. */
  async read(text: string): Promise<Reading> {
    return (await this.vocabulary.read(text)).reading;
  }

  /** Common words that begin with `prefix`. */
  suggest(prefix: string, { limit = 8, unfiltered = false } = {}): Promise<string[]> {
    return this.vocabulary.suggest(prefix, limit, unfiltered);
  }

  /** How likely each relation is to hold between two words, and the links between them. */
  related(first: string, second: string, options: RelatedOptions = {}): Promise<Related> {
    return relate(this.store, this.vocabulary, [first, second], options);
  }

  /**
   * The relational similarity of two pairs. For `bart-gen` it is the cosine of their relation
   * vectors, and for `relata` the probability that they share a relation.
   */
  async similarity(
    p: Pair,
    q: Pair,
    options: { model?: Model; power?: number } = {},
  ): Promise<number> {
    const [a, b] = p;
    return (await this.prepare({ kind: "pair", a, b }, options, true)).similarity(q);
  }

  /** How good an example of the relation each pair is; null for one with an unknown word. */
  async typicality(relation: string, pairs: Pair[], model?: Model): Promise<(number | null)[]> {
    return (await this.prepare({ kind: "pairs of", relation }, { model }, true)).judge(pairs);
  }

  /** The cue, BART-Gen's prediction and `words`, placed in a plane. */
  async path(
    question: Question,
    words: string[],
    settings: Partial<Settings> = {},
  ): Promise<PathPoint[]> {
    if (question.kind === "pair")
      throw new RelataError("input", "A choice between pairs has no cue.");
    const { query, terms } = await this.prepare(
      question,
      { ...settings, model: "bart-gen" },
      false,
    );
    const read = await Promise.all(words.map((text) => this.vocabulary.read(text)));
    const values = this.store.pack.path(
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
  }

  /**
   * Makes these the taught relations, in place of any earlier ones. For each it gives null, or why
   * this pack cannot learn it. Pairs with an unknown word are left out.
   */
  teach(relations: Taught[]): Promise<(string | null)[]> {
    return this.teacher.teach(relations);
  }

  /** Leave-one-out results for a relation. Throws if it cannot be learned, and changes nothing. */
  check(relation: Taught, onProgress?: Progress): Promise<Checked> {
    return this.teacher.check(relation, onProgress);
  }

  /** Finds which concepts of two systems correspond, and generates partners for the rest. */
  map(problem: MappingProblem, options: MappingOptions = {}): Promise<Mapping> {
    return mapSystems(this.store, this.vocabulary, problem, options);
  }

  /** A new engine on the same words, with every relation and, if asked, `relata` learned anew. */
  async refit(data: TrainingData, options: FitOptions): Promise<Engine> {
    return new Engine((await fitModels(this.store, data, options)).store);
  }

  /** Frees the pack's memory. The engine cannot be used afterwards. */
  dispose(): void {
    this.store.pack.delete();
  }

  private prepare(
    question: Parameters<typeof Asking.prepare>[2],
    options: AskOptions,
    choosing: boolean,
  ): Promise<Asking> {
    return Asking.prepare(this.store, this.vocabulary, question, options, choosing);
  }
}
