import { useState } from "preact/hooks";
import type { Summary } from "../../analysis/analysis.ts";
import { mergeKey, type Suggestion } from "../../analysis/merges.ts";
import { type AnsweredItem, isTyped } from "../../analysis/types.ts";
import { responseKey } from "../../text/normalise.ts";
import { choices, decide } from "./decisions.ts";
import { Paged } from "./Paged.tsx";

function OwnMerge({ items }: { items: AnsweredItem[] }) {
  const [prompt, setPrompt] = useState("");
  const item = items.find(({ text }) => text === prompt) ?? (items[0] as AnsweredItem);
  function add(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const fields = new FormData(form);
    const [from, to] = [String(fields.get("from")), responseKey(String(fields.get("to")))];
    if (to && from !== to) decide({ merges: [{ prompt: item.text, from, to, accepted: true }] });
    form.querySelector("input")?.select();
  }
  return (
    <form class="stack" onSubmit={add}>
      <label class="field">
        In the item
        <select value={item.text} onChange={(event) => setPrompt(event.currentTarget.value)}>
          {items.map(({ text }) => (
            <option key={text}>{text}</option>
          ))}
        </select>
      </label>
      <div class="analyse-own">
        <label class="field">
          Count the answer
          <select name="from" key={item.text}>
            {item.responses.toReversed().map(({ text, count }) => (
              <option key={text} value={text}>
                {text} ({count})
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          As
          <input type="text" name="to" list="analyse-targets" required autocomplete="off" />
        </label>
        <button type="submit">Merge</button>
      </div>
      <datalist id="analyse-targets">
        {item.responses.slice(0, 20).map(({ text }) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </form>
  );
}

export function Merges({ summary: { merges, items } }: { summary: Summary }) {
  const [isOpen, setOpen] = useState(false);
  const typed = items.filter((item) => isTyped(item) && item.n > 0);
  if (typed.length === 0) return null;
  // Not the summary's own, which lag behind a click until the worker has counted again.
  const decided = new Map(choices.value.merges.map((merge) => [mergeKey(merge), merge.accepted]));
  const set = (which: Suggestion[], accepted: boolean, discarding?: string) =>
    decide({ merges: which.map((merge) => ({ ...merge, accepted })) }, discarding);
  return (
    <section class="card stack" aria-labelledby="analyse-merges">
      <h2 id="analyse-merges">Spellings and plurals</h2>
      <p class="muted">
        {merges.length > 0
          ? "Tick a suggestion to count both forms as one answer to that item."
          : "No two answers look like forms of one."}{" "}
        Raw answers never change.
      </p>
      {merges.length > 0 && (
        <>
          <Paged
            entries={merges.toSorted((x, y) => Number(y.kind === "own") - Number(x.kind === "own"))}
          >
            {(shown) => (
              <ul class="analyse-plain analyse-merges scroll">
                {shown.map((merge) => (
                  <li key={mergeKey(merge)}>
                    <label class="analyse-tick">
                      <input
                        type="checkbox"
                        checked={decided.get(mergeKey(merge)) ?? merge.accepted}
                        onChange={(event) => set([merge], event.currentTarget.checked)}
                      />
                      <span>
                        {merge.from} ({merge.count}) as <strong>{merge.to}</strong>{" "}
                        <span class="muted">in “{merge.prompt}”</span>
                      </span>
                    </label>
                  </li>
                ))}
              </ul>
            )}
          </Paged>
          <div class="row">
            <button type="button" onClick={() => set(merges, true, "All merges were accepted.")}>
              Accept all
            </button>
            <button type="button" onClick={() => set(merges, false, "All merges were declined.")}>
              Accept none
            </button>
            <span class="muted">
              {merges.filter(({ accepted }) => accepted).length} of {merges.length} accepted
            </span>
          </div>
        </>
      )}
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Merge another spelling</summary>
        {isOpen && <OwnMerge items={typed} />}
      </details>
    </section>
  );
}
