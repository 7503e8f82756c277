// The one store for work that is kept in the browser: drafts, progress and taught relations.
// Every change starts from what is stored at that moment, so a stale tab cannot overwrite newer
// work, and what a change discards is kept beside the value until it is undone or grows old.

import { revert } from "./revert.ts";

export interface WorkFormat<Value> {
  key: string;
  /** The value while nothing is stored. */
  empty(): Value;
  /** Throws if the text cannot be read. It is then never written over. */
  parse(text: string): Value;
  /** JSON, or null to store nothing. */
  write(value: Value): string | null;
}

/** A change that discarded something. */
export interface Step {
  /** Says what happened: "Removed “robin”." */
  what: string;
  /** The whole value was replaced, so it can be brought back at any time. */
  whole: boolean;
  before: string | null;
  after: string | null;
}

export interface WorkState<Value> {
  value: Value;
  /** Oldest first. */
  steps: Step[];
  /** Why changes last only as long as this page. */
  problem?: string;
}

type Texts = Pick<Storage, "getItem" | "setItem" | "removeItem">;

const undoFormat = { format: "relata-undo", version: 1 };
const mostSteps = 20;
const unkept = "This browser’s storage is blocked or full, so a reload will lose this work.";

export class StoredWork<Value> {
  state: WorkState<Value>;
  private readonly listeners = new Set<(state: WorkState<Value>) => void>();
  /** The stored texts that `state` follows from. */
  private seen?: string;
  private unreadable = false;

  /** `storage` is a function because a frame may throw at the very mention of `localStorage`. */
  constructor(
    private readonly format: WorkFormat<Value>,
    private readonly storage: () => Texts = () => localStorage,
  ) {
    this.state = { value: format.empty(), steps: [] };
    this.refresh();
  }

  /** Calls `listener` after every change, other tabs' too. Returns what stops that. */
  subscribe(listener: (state: WorkState<Value>) => void): () => void {
    const refresh = () => this.refresh();
    this.listeners.add(listener);
    globalThis.addEventListener?.("storage", refresh);
    return () => {
      this.listeners.delete(listener);
      globalThis.removeEventListener?.("storage", refresh);
    };
  }

  /**
   * `change` gets the newest value, which may not be the one on screen: find things in it by what
   * they are, not by place. `discarding` says what the change throws away, and lets it be undone.
   */
  update(change: (value: Value) => Value, discarding?: string, whole = false): void {
    this.refresh();
    const { value: old, steps } = this.state;
    const value = change(old);
    const [before, after] = [this.format.write(old), this.format.write(value)];
    const step = discarding && before !== after && { what: discarding, whole, before, after };
    this.keep(value, step ? [...steps, step] : steps);
  }

  /** Starts on other work, and sets the present work aside. */
  replace(value: Value, discarding: string): void {
    this.update(() => value, discarding, true);
  }

  /** Takes back a step: the last, or any that replaced the whole. Nothing done since is lost. */
  undo(step = this.state.steps.at(-1)): void {
    this.refresh();
    const same = ({ what, before, after }: Step) =>
      what === step?.what && before === step.before && after === step.after;
    const place = this.state.steps.map(same).lastIndexOf(true);
    if (!step || place < 0) return;
    const steps = this.state.steps.filter((_, at) => at !== place);
    const now = this.format.write(this.state.value);
    let text = step.before;
    if (now !== step.after && step.whole) {
      // First in the list, so that it does not stand in the way of undoing further.
      steps.unshift({ what: "Set aside by Undo.", whole: true, before: now, after: text });
    } else if (now !== step.after) {
      const json = (each: string | null) =>
        each === null ? undefined : (JSON.parse(each) as unknown);
      const blank = JSON.stringify(emptied(json(step.before)));
      text = JSON.stringify(revert(json(text), json(step.after ?? blank), json(now ?? blank)));
    }
    this.keep(this.read(text), steps);
  }

  private read(text: string | null): Value {
    return text === null ? this.format.empty() : this.format.parse(text);
  }

  private texts(): [value: string | null, steps: string | null] {
    const { key } = this.format;
    return [this.storage().getItem(key), this.storage().getItem(`${key}:undo`)];
  }

  private refresh(): void {
    let texts: ReturnType<typeof this.texts>;
    try {
      texts = this.texts();
    } catch {
      this.publish({ ...this.state, problem: unkept });
      return;
    }
    if (texts.join() === this.seen) return;
    this.seen = texts.join();
    try {
      const undo = JSON.parse(texts[1] ?? "{}");
      const steps: Step[] = undo.version === undoFormat.version ? undo.steps : [];
      this.unreadable = false;
      this.publish({ value: this.read(texts[0]), steps });
    } catch (error) {
      this.unreadable = true;
      const problem = `The work in this browser was left untouched. ${(error as Error).message}`;
      this.publish({ ...this.state, problem });
    }
  }

  private keep(value: Value, all: Step[]): void {
    // Whole pieces of work outlast small removals.
    const latest = (whole: boolean) => all.filter((s) => s.whole === whole).slice(-mostSteps);
    const steps = all.filter((step) => latest(step.whole).includes(step));
    if (this.unreadable) {
      this.publish({ ...this.state, value, steps });
      return;
    }
    const { key } = this.format;
    const undo = (kept: Step[]) =>
      kept.length > 0 ? JSON.stringify({ ...undoFormat, steps: kept }) : null;
    const text = this.format.write(value);
    // When storage is full, the oldest steps give way to the value.
    let saved = false;
    for (let first = 0; !saved && first <= steps.length; first++) {
      saved = this.put([key, text], [`${key}:undo`, undo(steps.slice(first))]);
    }
    this.publish({ value, steps, problem: saved ? undefined : unkept });
  }

  private put(...entries: [key: string, text: string | null][]): boolean {
    try {
      for (const [key, text] of entries.reverse()) {
        if (text === null) this.storage().removeItem(key);
        else this.storage().setItem(key, text);
        this.seen = this.texts().join();
      }
      return true;
    } catch {
      return false;
    }
  }

  private publish(state: WorkState<Value>): void {
    this.state = state;
    for (const listener of this.listeners) listener(state);
  }
}

/** What storing nothing stands for, in the shape of `value`: the same with its lists empty. */
function emptied(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null), (_, part) => (Array.isArray(part) ? [] : part));
}
