import { useState } from "preact/hooks";
import { counted, type Summary } from "../../analysis/choices.ts";
import {
  inclusion,
  type ListCount,
  listName,
  type Rule,
  ruleNames,
  rules,
  type Verdict,
} from "../../analysis/exclusions.ts";
import { Paged } from "./Paged.tsx";
import { choices, choose } from "./state.ts";

function toggleRule(rule: Rule, on: boolean): void {
  const active = choices.value.rules;
  choose({ rules: ruleNames.filter((each) => (each === rule ? on : active.includes(each))) });
}

function decide(id: string, included: boolean): void {
  const { drop, keep } = choices.value;
  const undoes = (included ? drop : keep).includes(id);
  const without = (ids: string[]) => ids.filter((each) => each !== id);
  if (undoes) choose({ drop: without(drop), keep: without(keep) });
  else choose(included ? { keep: [...keep, id] } : { drop: [...drop, id] });
}

function Runs({ runs }: { runs: Verdict[] }) {
  const [search, setSearch] = useState("");
  const { drop, keep } = choices.value;
  // Not the verdicts' own, which lag behind a click until the worker has counted again.
  const counts = inclusion(choices.value);
  const wanted = search.trim().toLowerCase();
  const found = runs
    .filter(({ id, participant = "" }) => `${id} ${participant}`.toLowerCase().includes(wanted))
    .sort((x, y) => Math.sign(y.flags.length) - Math.sign(x.flags.length));
  return (
    <div class="stack">
      <label class="field">
        Find a participant or run
        <input
          type="search"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </label>
      <p class="muted">Ticked runs count. Flagged runs come first.</p>
      <Paged entries={found}>
        {(shown) => (
          <ul class="analyse-plain scroll">
            {shown.map(({ id, participant, list, flags, failed = [] }) => (
              <li key={id}>
                <label class="analyse-tick">
                  <input
                    type="checkbox"
                    checked={counts({ id, participant, flags })}
                    onChange={(event) => decide(id, event.currentTarget.checked)}
                  />
                  <span>
                    {participant ?? id}{" "}
                    <span class="muted">
                      {[`List ${list}`, ...flags.map((flag) => rules[flag])].join(" · ")}
                      {failed.map((raw) => ` · Gave “${raw}” to a check`).join("")}
                      {(drop.includes(id) || keep.includes(id)) && " · Set by hand"}
                    </span>
                  </span>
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
