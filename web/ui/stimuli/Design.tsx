// Generates a balanced set of analogies, for the user to review and send on.

import { proxy } from "comlink";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type DesignRequest,
  type Distance,
  distances,
  stimulusLimits,
} from "../../engine/stimuli/types.ts";
import type { Pair } from "../../engine/types.ts";
import { balanceTable, itemOf } from "../../stimuli/design-tables.ts";
import { type Item, writeItems } from "../../tables/items.ts";
import { DataTable } from "../shared/DataTable.tsx";
import { download } from "../shared/download.ts";
import { engine } from "../shared/engine.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { useJob } from "../shared/use-job.ts";
import "./stimuli.css";

export interface Props {
  /** Where the items go: "the study". */
  destination: string;
  onUse(items: Item[]): void | Promise<void>;
}

/** A seed with a colon is a pair, and any other a relation's name. */
function requestOf(form: FormData, seed: number): DesignRequest {
  const seeds = String(form.get("seeds"))
    .split(/[,;\n]/)
    .flatMap((text) => text.trim() || []);
  return {
    relations: seeds.filter((text) => !text.includes(":")),
    pairs: seeds.flatMap((text) => (text.includes(":") ? [text.split(/\s*:\s*/, 2) as Pair] : [])),
    topic: String(form.get("topic")).trim() || undefined,
    distances: form.getAll("distance") as Distance[],
    count: Number(form.get("count")),
    seed,
  };
}

const seedsText = ({ relations = [], pairs = [] }: DesignRequest): string =>
  [...relations, ...pairs.map((pair) => pair.join(" : "))].join(", ");

/** Each destination's review outlasts a visit to another screen. Its seed gives the same items. */
const reviews = new Map<string, { request?: DesignRequest; dropped: number[]; choice: boolean }>();

export default function Design({ destination, onUse }: Props) {
  const [left] = useState(reviews.get(destination));
  const [request, setRequest] = useState(left?.request);
  const [found, setFound] = useState(0);
  const [dropped, setDropped] = useState(left?.dropped ?? []);
  const [choice, setChoice] = useState(left?.choice ?? true);
  useLayoutEffect(() => {
    reviews.set(destination, { request, dropped, choice });
  }, [destination, request, dropped, choice]);
  const [problem, setProblem] = useState<unknown>();
  const [added, setAdded] = useState(0);
  const submit = useRef<HTMLButtonElement>(null);
  const { value, error, pending } = useJob(request, async (wanted) => {
    const onProgress = (done: number) => {
      if (!wanted()) throw new Error("Cancelled.");
      setFound(done);
    };
    return (await engine()).design(request as DesignRequest, proxy(onProgress));
  });
  const kept = value?.items.filter((_, index) => !dropped.includes(index)) ?? [];
  const items = () => (value ? kept.map((item) => itemOf(item, value, choice)) : []);

  function generate(event: SubmitEvent): void {
    event.preventDefault();
    if (pending) return;
    setAdded(0);
    setFound(0);
    setDropped([]);
    setProblem(undefined);
    setRequest(
      requestOf(new FormData(event.target as HTMLFormElement), Math.ceil(Math.random() * 1e6)),
    );
  }
  async function use(): Promise<void> {
    try {
      await onUse(items());
      setRequest(undefined);
      setAdded(kept.length);
      // The pressed button goes with the list.
      submit.current?.focus();
    } catch (thrown) {
      setProblem(thrown);
    }
  }

  return (
    <div class="stack">
      <form class="stimuli-form" onSubmit={generate}>
        <label class="field">
          Relations or example pairs
          <input
            name="seeds"
            placeholder="any, or: is made of, dam : river"
            defaultValue={left?.request && seedsText(left.request)}
          />
        </label>
        <label class="field">
          Topic
          <input name="topic" placeholder="any, or: medicine" defaultValue={left?.request?.topic} />
        </label>
        <label class="field">
          Items
          <input
            name="count"
            type="number"
            min="1"
            max={stimulusLimits.items}
            defaultValue={String(left?.request?.count ?? 12)}
            required
          />
        </label>
        <fieldset class="row">
          <legend>Distance between the two pairs</legend>
          {distances.map((distance) => (
            <label key={distance}>
              <input
                type="checkbox"
                name="distance"
                value={distance}
                defaultChecked={
                  left?.request?.distances?.includes(distance) ?? distance !== "middle"
                }
              />{" "}
              {distance}
            </label>
          ))}
        </fieldset>
        <button type="submit" ref={submit} aria-disabled={pending}>
          {value ? "Generate others" : "Generate"}
        </button>
      </form>
      {pending && (
        <p class="stimuli-progress">
          <progress aria-label="Generating items" value={found || undefined} max={request?.count} />
          <button type="button" class="quiet" onClick={() => setRequest(undefined)}>
            Cancel
          </button>
        </p>
      )}
      {(error ?? problem) !== undefined && <ErrorNotice error={error ?? problem} />}
      {added > 0 && (
        <Notice tone="good">
          Added {added} to {destination}.
        </Notice>
      )}
      {value && (
        <Notice tone={value.items.length < (request?.count ?? 0) ? "warn" : "info"}>
          The model generated {value.items.length} of {request?.count} items.{" "}
          {value.items.length > 0
            ? "Read each, and untick any that is unsound."
            : "Try a wider topic, or other relations."}
        </Notice>
      )}
      {value && value.items.length > 0 && (
        <>
          <ul class="stimuli-items">
            {value.items.map(({ a, b, c, answer, foils, condition }, index) => (
              <li key={c}>
                <label>
                  <input
                    type="checkbox"
                    checked={!dropped.includes(index)}
                    onChange={({ currentTarget: { checked } }) =>
                      setDropped(
                        checked ? dropped.filter((each) => each !== index) : [...dropped, index],
                      )
                    }
                  />
                  <span>
                    {a} : {b} :: {c} : <strong>{answer.word}</strong>{" "}
                    {choice && (
                      <span class="muted">not {foils.map(({ word }) => word).join(", ")}</span>
                    )}
                  </span>
                  <span class="badge">{condition}</span>
                </label>
              </li>
            ))}
          </ul>
          <details>
            <summary>Balance</summary>
            <DataTable label="Balance of answers and foils" {...balanceTable(kept)} />
          </details>
          <p class="row">
            <label>
              <input type="checkbox" checked={choice} onChange={() => setChoice(!choice)} /> With
              options
            </label>
            <button type="button" class="primary" disabled={kept.length === 0} onClick={use}>
              Add {kept.length} to {destination}
            </button>
            <button
              type="button"
              disabled={kept.length === 0}
              onClick={() => download("generated-items.csv", writeItems(items()), "text/csv")}
            >
              Save as CSV
            </button>
          </p>
        </>
      )}
    </div>
  );
}
