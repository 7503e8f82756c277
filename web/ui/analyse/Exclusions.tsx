import { useState } from "preact/hooks";
import type { Summary } from "../../analysis/analysis.ts";
import {
  inclusion,
  type ListCount,
  listName,
  type Rule,
  ruleNames,
  rules,
  type Verdict,
} from "../../analysis/exclusions.ts";
import { counted } from "../../tables/reading.ts";
import { decimals, percent } from "../../text/numbers.ts";
import { choices, work } from "./decisions.ts";
import { Paged } from "./Paged.tsx";

function toggleRule(rule: Rule, on: boolean): void {
  work().update((now) => ({
    ...now,
    rules: ruleNames.filter((each) => (each === rule ? on : now.rules.includes(each))),
  }));
}

/** A run is set by hand only while that differs from what the rules say. */
function setByHand(run: Verdict, included: boolean): void {
  work().update((now) => {
    const without = (ids: string[]) => ids.filter((id) => id !== run.id);
    const plain = { ...now, drop: without(now.drop), keep: without(now.keep) };
    if (inclusion(plain)(run) !== included) plain[included ? "keep" : "drop"].push(run.id);
    return plain;
  });
}

const orders: Record<string, (run: Verdict) => number> = {
  "Flagged runs": ({ flags }) => -Math.sign(flags.length),
  "Oddest answers": ({ unshared = 0 }) => -unshared,
  Fastest: ({ medianMs = Number.MAX_VALUE }) => medianMs,
};

function RunLine({ run }: { run: Verdict }) {
  const {
    id,
    participant,
    study,
    list,
    flags,
    failed = [],
    answered,
    sample,
    medianMs,
    unshared,
  } = run;
  const { drop, keep } = choices.value;
  const facts = [
    study && `List ${list}`,
    medianMs !== undefined && `${decimals(medianMs / 1000, 1)} s an answer`,
    unshared && `${percent(unshared)} given by nobody else`,
    ...flags.map((flag) => rules[flag]),
    ...failed.map((raw) => `Gave “${raw}” to a check`),
    (drop.includes(id) || keep.includes(id)) && "Set by hand",
  ];
  return (
    <span>
      <strong title={id}>{participant ?? id.replace(/^([\da-f]{8})[\da-f]{24}$/, "$1")}</strong>{" "}
      <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
      <span class="analyse-answers">
        {sample.map((raw) => raw || "–").join(", ")}
        {answered > sample.length && ` and ${answered - sample.length} more`}
      </span>
    </span>
  );
}

function Runs({ runs }: { runs: Verdict[] }) {
  const [search, setSearch] = useState("");
  const [order, setOrder] = useState("Flagged runs");
  // Not the verdicts' own, which lag behind a click until the worker has counted again.
  const counts = inclusion(choices.value);
  const wanted = search.trim().toLowerCase();
  const place = orders[order] as (run: Verdict) => number;
  const found = runs
    .filter(({ id, participant = "", sample }) =>
      `${id} ${participant} ${sample}`.toLowerCase().includes(wanted),
    )
    .sort((x, y) => place(x) - place(y));
  return (
    <div class="stack">
      <div class="analyse-own">
        <label class="field">
          Find an ID or answer
          <input
            type="search"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          Show first
          <select value={order} onChange={(event) => setOrder(event.currentTarget.value)}>
            {Object.keys(orders).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </div>
      <p class="muted">Ticked runs count.</p>
      <Paged entries={found}>
        {(shown) => (
          <ul class="analyse-plain analyse-runs scroll">
            {shown.map((run) => (
              <li key={run.id}>
                <label class="analyse-tick">
                  <input
                    type="checkbox"
                    checked={counts(run)}
                    onChange={(event) => setByHand(run, event.currentTarget.checked)}
                  />
                  <RunLine run={run} />
                </label>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </div>
  );
}

export function Exclusions({ summary: { lists, runs, resends } }: { summary: Summary }) {
  const [byRun, setByRun] = useState(false);
  const cells = (pick: (list: ListCount) => number) =>
    lists.map((list, at) => (
      <td key={at} class={pick(list) === 0 ? "muted" : undefined}>
        {pick(list).toLocaleString("en")}
      </td>
    ));
  return (
    <section class="card stack" aria-labelledby="analyse-exclusions">
      <h2 id="analyse-exclusions">Who counts</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the keyboard */}
      <section class="scroll" tabIndex={0} aria-label="Runs by list">
        <table class="analyse-rules">
          <thead>
            <tr>
              <th scope="col">Tick a rule to exclude its runs</th>
              {lists.map((list, at) => (
                <th key={at} scope="col">
                  {listName(list, lists)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr class="analyse-total">
              <th scope="row">Received</th>
              {cells(({ received }) => received)}
            </tr>
            {ruleNames.map((rule) => (
              <tr key={rule}>
                <th scope="row">
                  <label class="analyse-tick">
                    <input
                      type="checkbox"
                      checked={choices.value.rules.includes(rule)}
                      onChange={(event) => toggleRule(rule, event.currentTarget.checked)}
                    />
                    {rules[rule]}
                  </label>
                </th>
                {cells(({ flagged }) => flagged[rule])}
              </tr>
            ))}
            <tr class="analyse-total">
              <th scope="row">Included</th>
              {cells(({ included }) => included)}
            </tr>
          </tbody>
        </table>
      </section>
      {resends > 0 && (
        <p class="muted">{counted(resends, "resend")} merged, so each run counts once.</p>
      )}
      <details onToggle={(event) => setByRun(event.currentTarget.open)}>
        <summary>Decide run by run</summary>
        {byRun && <Runs runs={runs} />}
      </details>
    </section>
  );
}
