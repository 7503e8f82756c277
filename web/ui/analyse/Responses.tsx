import { useMemo, useState } from "preact/hooks";
import { countColumns, gridOf } from "../../analysis/columns.ts";
import { distributionChart } from "../../analysis/distribution-chart.ts";
import {
  commonestShare,
  expectedAgreement,
  expectedSummary,
  figureSets,
  statementsOf,
} from "../../analysis/shares.ts";
import type { AnsweredItem } from "../../analysis/types.ts";
import { percent } from "../../text/numbers.ts";
import { Chart } from "../shared/Chart.tsx";
import { DataTable } from "../shared/DataTable.tsx";
import { Figure } from "../shared/Figure.tsx";
import { Paged } from "./Paged.tsx";

const shareText = (share?: number): string => (share === undefined ? "" : percent(share));

const nameOf = ([first]: AnsweredItem[]): string => first?.statement ?? first?.text ?? "";

function ItemTable({ items }: { items: AnsweredItem[] }) {
  const expects = items.some(({ answers }) => answers.length > 0);
  const columns = ["Item", "n", "Commonest", ...(expects ? ["Expected"] : [])];
  const row = (item: AnsweredItem) =>
    [
      item.text,
      item.n,
      `${item.responses[0]?.text ?? ""} ${shareText(commonestShare(item))}`,
      `${item.answers.join(", ")} ${shareText(expectedAgreement(item)?.share)}`,
    ].slice(0, columns.length);
  return (
    <Paged entries={items}>
      {(shown) => <DataTable label="Items" columns={columns} rows={shown.map(row)} />}
    </Paged>
  );
}

export function Responses({ items }: { items: AnsweredItem[] }) {
  const sets = useMemo(() => figureSets(items), [items]);
  const statements = useMemo(() => statementsOf(items), [items]);
  const [chosen, setChosen] = useState(0);
  const at = Math.min(chosen, sets.length - 1);
  const set = sets[at] ?? [];
  const step = (by: number) => setChosen((at + by + sets.length) % sets.length);
  const counts = () =>
    set.flatMap((item) => item.responses.map((response) => ({ item, ...response })));
  return (
    <section class="stack" aria-labelledby="analyse-responses">
      <h2 id="analyse-responses">What people answered</h2>
      {expectedSummary(items) && <p>{expectedSummary(items)}</p>}
      <div class="columns analyse-top">
        <Figure
          title="Responses"
          file={`responses-${at + 1}`}
          data={() => gridOf(countColumns, counts())}
        >
          <div class="analyse-picker">
            <select
              aria-label="Statement or item"
              value={at}
              onChange={(event) => setChosen(Number(event.currentTarget.value))}
            >
              {sets.map((each, index) => (
                <option key={index} value={index}>
                  {nameOf(each)}
                </option>
              ))}
            </select>
            <button type="button" aria-label="Previous" onClick={() => step(-1)}>
              ‹
            </button>
            <button type="button" aria-label="Next" onClick={() => step(1)}>
              ›
            </button>
          </div>
          <Chart draw={(style) => distributionChart(set, style)} />
          {set.some((item) => expectedAgreement(item)?.share) && (
            <p class="muted">✓ marks the expected answer.</p>
          )}
        </Figure>
        <div class="card">
          <ItemTable items={items} />
        </div>
      </div>
      {statements.length > 0 && (
        <details>
          <summary>Asymmetry between each statement’s two problems</summary>
          <Paged entries={statements}>
            {(shown) => (
              <DataTable
                label="Asymmetry"
                columns={[
                  "Statement",
                  "One problem",
                  "Gave the commonest",
                  "The other",
                  "Gave the commonest",
                  "Difference",
                ]}
                rows={shown.map(({ name, problems, difference }) => [
                  name,
                  ...problems.flatMap((item) => [item.text, shareText(commonestShare(item))]),
                  percent(difference).replace("%", " points"),
                ])}
              />
            )}
          </Paged>
        </details>
      )}
    </section>
  );
}
