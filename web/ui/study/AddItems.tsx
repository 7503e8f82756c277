import { useState } from "preact/hooks";
import {
  type Correction,
  correctionsIn,
  isCertain,
  replacing,
  withImported,
} from "../../study/corrections.ts";
import { importItems } from "../../study/import-items.ts";
import { pairStatements } from "../../study/lists.ts";
import { studyLimits } from "../../study/settings.ts";
import { itemText, type Study, type StudyItem } from "../../study/study.ts";
import { bytesOf, FileDrop } from "../shared/FileDrop.tsx";
import { Notice } from "../shared/Notice.tsx";
import { importTable } from "../shared/table-import/import-table.ts";
import { draft, edit } from "./draft.ts";
import { ProblemList, Section, TextField } from "./fields.tsx";
import { ItemForm } from "./ItemForm.tsx";
import { sentenceOf } from "./relations.ts";

const sources = { table: "From a table", relation: "Relation sentence", analogy: "Analogy" };
const sample = "a,b,c,answer\nsedan,car,robin,bird\nhot,cold,up,down";

export function AddItems({ study }: { study: Study }) {
  const [source, setSource] = useState<keyof typeof sources>("table");
  const [pasted, setPasted] = useState("");
  const [report, setReport] = useState({ added: 0, errors: [] as string[] });

  const [said, setSaid] = useState("");
  const [doubts, setDoubts] = useState<Correction[]>([]);

  function change(
    make: (items: StudyItem[]) => StudyItem[],
    errors: string[],
    discarding?: string,
  ): void {
    let added = 0;
    edit(({ items }) => {
      const all = make(items);
      added = all.length - items.length;
      return { items: pairStatements(all) };
    }, discarding);
    setReport({ added, errors });
  }
  /** Rows that may be corrections wait for a choice. */
  function addTable(imported: StudyItem[], errors: string[]): void {
    const before = draft.value?.items ?? [];
    const corrections = correctionsIn(before, imported);
    const doubtful = corrections.filter((each) => !isCertain(each));
    const sure = imported.filter((item) => !doubtful.some(([, now]) => now === item));
    const make = (items: StudyItem[]) => withImported(items, sure, corrections.filter(isCertain));
    const updated = sure.length + before.length - make(before).length;
    change(
      make,
      errors,
      updated > 0 ? `Updated ${updated} that the study already had.` : undefined,
    );
    setDoubts(doubtful);
  }
  function settle(chosen: Correction[], replace: boolean): void {
    const imported = chosen.map(([, now]) => now);
    const make = (items: StudyItem[]) => withImported(items, imported, replace ? chosen : []);
    try {
      change(
        make,
        [],
        replace ? `Replaced ${chosen.length} with the imported wording.` : undefined,
      );
      setDoubts(doubts.filter((each) => !chosen.includes(each)));
    } catch (error) {
      setReport({ added: 0, errors: [(error as Error).message] });
    }
  }
  const named = (item: StudyItem) =>
    [itemText(item, study.wording), item.options.join(" / ")].filter(Boolean).join(" · ");
  const choice = (chosen: Correction[], replace: string, keep: string) => (
    <span class="row">
      <button type="button" onClick={() => settle(chosen, true)}>
        {replace}
      </button>
      <button type="button" onClick={() => settle(chosen, false)}>
        {keep}
      </button>
    </span>
  );
  async function read(input: string | Uint8Array, name?: string): Promise<void> {
    setSaid("");
    try {
      const imported = await importTable((options) => importItems(input, sentenceOf, options), {
        name,
        items: true,
      });
      const { items, errors } = imported.result;
      addTable(items, errors);
      setSaid(imported.said);
      if (input === pasted && errors.length === 0) setPasted("");
    } catch (error) {
      setReport({ added: 0, errors: [(error as Error).message] });
    }
  }

  return (
    <Section title="Add items">
      <div class="row">
        {(Object.keys(sources) as (keyof typeof sources)[]).map((key) => (
          <button
            key={key}
            type="button"
            class="chip"
            aria-pressed={key === source}
            onClick={() => setSource(key)}
          >
            {sources[key]}
          </button>
        ))}
      </div>
      {source === "table" ? (
        <>
          <FileDrop
            label="CSV, TSV or Excel file"
            accept=".csv,.tsv,.txt,.xlsx,.json,.jsonl"
            onFiles={async ([file]) => file && read(await bytesOf(file), file.name)}
          />
          <TextField
            label="Or paste rows, with their header"
            rows={4}
            limit={studyLimits.bytes}
            placeholder={sample}
            value={pasted}
            onChange={setPasted}
            hint="Columns a, b, c for analogies; subject, relation, object for sentences (robin, is a type of, bird). Optional: answer, sentence, category, statement, role, options, trial_kind (rating, timed or verify)."
          />
          <p>
            <button type="button" disabled={!pasted.trim()} onClick={() => read(pasted)}>
              Add pasted rows
            </button>
          </p>
        </>
      ) : (
        <ItemForm
          key={source}
          kind={source}
          wording={study.wording}
          onDone={(made) => change((items) => replacing(items, undefined, made), [])}
        />
      )}
      {doubts.length > 0 && (
        <Notice tone="warn">
          <div class="stack">
            <p>These rows look like corrections, and are not added until you choose.</p>
            {doubts.length > 1 && choice(doubts, "Replace all", "Keep all")}
            {doubts.slice(0, 20).map((each) => (
              <div key={each} class="study-doubt">
                <span>
                  In the study: <bdi>{named(each[0])}</bdi>
                </span>
                <span>
                  Imported: <bdi>{named(each[1])}</bdi>
                </span>
                {choice([each], "Replace", "Keep both")}
              </div>
            ))}
          </div>
        </Notice>
      )}
      {report.added > 0 && (
        <Notice tone="good">
          Added {report.added} {report.added === 1 ? "item" : "items"}.
        </Notice>
      )}
      {said && source === "table" && <Notice>{said}</Notice>}
      {report.errors.length > 0 && (
        <Notice tone="bad">
          Not added: <ProblemList problems={report.errors} />
        </Notice>
      )}
    </Section>
  );
}
