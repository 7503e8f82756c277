import { useState } from "preact/hooks";
import { importItems, withImported } from "../../study/import-items.ts";
import { pairStatements } from "../../study/lists.ts";
import { studyLimits } from "../../study/settings.ts";
import type { Study, StudyItem } from "../../study/study.ts";
import { bytesOf, FileDrop } from "../shared/FileDrop.tsx";
import { Notice } from "../shared/Notice.tsx";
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

  function add(items: StudyItem[], errors: string[] = [], importing = false): void {
    const before = draft.value?.items ?? [];
    const all = importing ? withImported(before, items) : [...before, ...items];
    if (all.length > studyLimits.items) {
      setReport({
        added: 0,
        errors: [`A study holds up to ${studyLimits.items} items; this would make ${all.length}.`],
      });
      return;
    }
    const added = all.length - before.length;
    const updated = items.length - added;
    edit(
      { items: pairStatements(all) },
      updated > 0 ? `Updated ${updated} that the study already had.` : undefined,
    );
    setReport({ added, errors });
  }
  async function read(input: string | Uint8Array): Promise<void> {
    try {
      const { items, errors } = await importItems(input, sentenceOf);
      add(items, errors, true);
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
            accept=".csv,.tsv,.txt,.xlsx"
            onFiles={async ([file]) => file && read(await bytesOf(file))}
          />
          <TextField
            label="Or paste rows, with their header"
            rows={4}
            limit={studyLimits.bytes}
            placeholder={sample}
            value={pasted}
            onChange={setPasted}
            hint="Columns a, b, c for analogies; relation, first, second for sentences, in the relation’s own order (type of, bird, robin). Optional: answer, sentence, category, statement, role, options."
          />
          <p>
            <button type="button" disabled={!pasted.trim()} onClick={() => read(pasted)}>
              Add pasted rows
            </button>
          </p>
        </>
      ) : (
        <ItemForm key={source} kind={source} wording={study.wording} onDone={add} />
      )}
      {report.added > 0 && (
        <Notice tone="good">
          Added {report.added} {report.added === 1 ? "item" : "items"}.
        </Notice>
      )}
      {report.errors.length > 0 && (
        <Notice tone="bad">
          Not added: <ProblemList problems={report.errors} />
        </Notice>
      )}
    </Section>
  );
}
