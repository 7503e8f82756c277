import stored from "../../../models/results.json?raw";
import storedWord2vec from "../../../models/results-word2vec.json?raw";
import { publishedSections } from "../../reproduce/publishing.ts";
import {
  claimsMethod,
  controlText,
  findEstimate,
  linkGroups,
  noOverlap,
  provenanceText,
  readReport,
  type SectionResult,
  tablesOf,
  verdictText,
  whoseModels,
} from "../../reproduce/report.ts";
import { displayGrid, everything } from "../../statistics/result-table.ts";
import { percent } from "../../text/numbers.ts";
import { DataTable } from "../shared/DataTable.tsx";
import { EstimateFigure } from "../shared/EstimateFigure.tsx";
import { Credits } from "./Credits.tsx";
import "./results.css";

const report = readReport(stored);
const word2vec = readReport(storedWord2vec);
const tables = tablesOf(report.sections);

const headlines = [
  {
    what: "of its first answers to an analogy are people’s commonest",
    table: "peterson-1a",
    measure: "firstAnswer",
    others: ["bart-gen", "bert", "One person"],
  },
  {
    what: "of its first answers are right on relation pairs that it was not fitted to, though many are in its association lists",
    table: "relations-unseen",
    measure: "firstAnswer",
    others: ["bart-gen", "bert"],
  },
  {
    what: "of its choices are right on U4, a hard multiple-choice test",
    table: "u4",
    measure: "accuracy",
    others: ["bart-gen", "3cosadd"],
  },
  {
    what: "of its choices are right on the UCLA Verbal Analogy Test",
    table: "vat",
    measure: "accuracy",
    others: ["bart-gen", "bert", "Published: people"],
  },
];

/** The harder part of a test, where it has one. */
const harderGroups = [
  [noOverlap, "on the items that hold no training pair"],
  [linkGroups.unlinked, "where no stored link joins the two words"],
];

function Headline({ what, table, measure, others }: (typeof headlines)[number]) {
  const estimate = (model: string) => findEstimate(tables, table, model, measure);
  const own = estimate("relata");
  if (!own) return null;
  return (
    <li class="card">
      <p>
        <strong class="results-number">{percent(own.value ?? 0)}</strong> {what}
        {harderGroups.map(([group, where]) => {
          const apart = findEstimate(tables, table, "relata", measure, group);
          return apart && ` (${percent(apart.value ?? 0)} ${where})`;
        })}
      </p>
      <p class="muted">
        {others
          .flatMap((model) => {
            const other = estimate(model);
            return other
              ? `${model.replace("Published: ", "").toLowerCase()} ${percent(other.value ?? 0)}`
              : [];
          })
          .join(" · ")}
      </p>
    </li>
  );
}

function Section({ section: { name, title, charts, tables } }: { section: SectionResult }) {
  const { pack } = word2vec.sections.some((each) => each.name === name) ? word2vec : report;
  const stamp = { pack: pack.hash, seed: pack.seed };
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

const tones = {
  Holds: "good",
  "Holds for nearest too": "warn",
  Unclear: "warn",
  "Does not hold": "bad",
};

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
          {report.claims.map((each) => (
            <li key={each.claim}>
              <span>
                {each.claim}
                <span class="muted">{each.evidence}</span>
                {each.control && (
                  <span class="muted">With nearest instead: {controlText(each)}</span>
                )}
              </span>
              <span class={`notice ${tones[verdictText(each)]}`}>{verdictText(each)}</span>
            </li>
          ))}
        </ul>
        <p class="muted">{claimsMethod}</p>
      </section>
      <div class="results-sections">
        {publishedSections(report, word2vec).map((section) => (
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
