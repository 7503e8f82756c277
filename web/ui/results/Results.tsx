import stored from "../../../models/results.json?raw";
import {
  claimsMethod,
  findEstimate,
  noOverlap,
  provenanceText,
  readReport,
  type SectionResult,
  tablesOf,
  whoseModels,
} from "../../reproduce/report.ts";
import { displayGrid, everything } from "../../statistics/result-table.ts";
import { DataTable } from "../shared/DataTable.tsx";
import { EstimateFigure } from "../shared/EstimateFigure.tsx";
import { Credits } from "./Credits.tsx";
import "./results.css";

const report = readReport(stored);
const tables = tablesOf(report.sections);
const stamp = { pack: report.pack.hash, seed: report.pack.seed };

const headlines = [
  {
    what: "of its first answers to an analogy are people’s commonest",
    table: "peterson-1a",
    measure: "firstAnswer",
    others: ["bart-gen", "bert", "One person"],
  },
  {
    what: "of its first answers are right on relation pairs that it never saw",
    table: "relations-unseen",
    measure: "firstAnswer",
    others: ["bart-gen", "bert"],
  },
  {
    what: "of its choices are right on the UCLA Verbal Analogy Test",
    table: "vat",
    measure: "accuracy",
    others: ["bart-gen", "bert", "Published: people"],
  },
];

const percent = (value: number | null): string => `${Math.round(100 * (value ?? 0))}%`;

function Headline({ what, table, measure, others }: (typeof headlines)[number]) {
  const estimate = (model: string) => findEstimate(tables, table, model, measure);
  const own = estimate("relata");
  if (!own) return null;
  const apart = findEstimate(tables, table, "relata", measure, noOverlap);
  return (
    <li class="card">
      <p>
        <strong class="results-number">{percent(own.value)}</strong> {what}
        {apart && ` (${percent(apart.value)} on the items that hold no training pair)`}
      </p>
      <p class="muted">
        {others
          .flatMap((model) => {
            const other = estimate(model);
            return other
              ? `${model.replace("Published: ", "").toLowerCase()} ${percent(other.value)}`
              : [];
          })
          .join(" · ")}
      </p>
    </li>
  );
}

function Section({ section: { name, title, charts, tables } }: { section: SectionResult }) {
  return (
    <section class="stack" aria-labelledby={`results-${name}`} data-wide={charts.length > 1}>
      <h2 id={`results-${name}`}>{title}</h2>
      {charts.length > 0 && (
        <div class="results-figures">
          {charts.map(({ table: id, groups = [everything], ...chart }) => {
            const table = tables.find((each) => each.id === id);
            return (
              table && <EstimateFigure key={chart.title} {...chart} {...{ table, groups, stamp }} />
            );
          })}
        </div>
      )}
      <details>
        <summary>Method and all figures</summary>
        {tables.map((table) => (
          <div key={table.id} class="stack results-table">
            <h3>{table.title}</h3>
            <p class="muted">{table.method}</p>
            <DataTable label={table.title} {...displayGrid(table)} />
          </div>
        ))}
      </details>
    </section>
  );
}

const tones = { Holds: "good", Unclear: "warn", "Does not hold": "bad" };

export default function Results() {
  return (
    <div class="stack results">
      <h1>How good are the answers?</h1>
      <p class="lead">
        The evaluations of the BART-Gen paper and other published tests, rerun on the models of this
        site. The large figures are for relata, the default model.
      </p>
      <ul class="results-headlines">
        {headlines.map((headline) => (
          <Headline key={headline.table} {...headline} />
        ))}
      </ul>
      <p class="muted">{whoseModels}</p>
      <section class="stack" aria-labelledby="results-claims">
        <h2 id="results-claims">Do the paper’s claims hold with these word vectors?</h2>
        <ul class="card results-claims">
          {report.claims.map(({ claim, verdict, evidence }) => (
            <li key={claim}>
              <span>
                {claim}
                <span class="muted">{evidence}</span>
              </span>
              <span class={`notice ${tones[verdict]}`}>{verdict}</span>
            </li>
          ))}
        </ul>
        <p class="muted">{claimsMethod}</p>
      </section>
      <div class="results-sections">
        {report.sections.map((section) => (
          <Section key={section.name} section={section} />
        ))}
      </div>
      <p class="muted">
        {provenanceText(report)} To rerun all of this, with figures by category, use{" "}
        <code>relata reproduce --data DIR --all</code>.
      </p>
      <Credits />
    </div>
  );
}
