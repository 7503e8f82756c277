import { makeLists } from "../../study/lists.ts";
import { type Demographic, studyLimits } from "../../study/settings.ts";
import type { Study } from "../../study/study.ts";
import { newStudyId } from "../../study/template.ts";
import { DataTable } from "../shared/DataTable.tsx";
import { ErrorNotice } from "../shared/Notice.tsx";
import { edit } from "./draft.ts";
import { CheckField, NumberField, Section, TextField } from "./fields.tsx";
import { KindSettings } from "./KindSettings.tsx";

function Lists({ study: { items, parts } }: { study: Study }) {
  try {
    const rows = makeLists(items, parts).map((list, index) => [
      index + 1,
      ...["test", "practice", "check"].map(
        (role) => list.filter((item) => items[item]?.role === role).length,
      ),
    ]);
    return (
      <DataTable
        label="Items in each list"
        columns={["List", "Test items", "Practice", "Checks"]}
        rows={rows}
      />
    );
  } catch (error) {
    return <ErrorNotice error={error} />;
  }
}

function Demographics({ study: { demographics } }: { study: Study }) {
  /** By what the question is, since another tab may have moved it. */
  const change = (index: number, changed: Demographic[], discarding?: string) =>
    edit(({ demographics: now }) => {
      const same = (each?: Demographic) =>
        JSON.stringify(each) === JSON.stringify(demographics[index]);
      const place = same(now[index]) ? index : now.findIndex(same);
      return { demographics: now.toSpliced(place < 0 ? now.length : place, 1, ...changed) };
    }, discarding);
  return (
    <Section title="Demographics">
      <p class="muted">
        Asked at the end; participants may leave any blank. Ask nothing that identifies a person.
      </p>
      {demographics.map((each, index) => (
        <div key={index} class="study-fields study-demographic">
          <TextField
            label={`Question ${index + 1}`}
            value={each.question}
            onChange={(question) => change(index, [{ ...each, question }])}
          />
          <TextField
            label={`Options for question ${index + 1}`}
            placeholder="Typed, or list: Yes|No"
            value={each.options.join("|")}
            onChange={(text) =>
              change(index, [
                { ...each, options: text ? text.split("|", studyLimits.options) : [] },
              ])
            }
          />
          <button
            type="button"
            class="quiet"
            aria-label={`Remove question ${index + 1}`}
            onClick={() => change(index, [], "Removed a question.")}
          >
            Remove
          </button>
        </div>
      ))}
      <p>
        <button
          type="button"
          disabled={demographics.length >= studyLimits.demographics}
          onClick={() =>
            edit((now) => ({ demographics: [...now.demographics, { question: "", options: [] }] }))
          }
        >
          Add a question
        </button>
      </p>
    </Section>
  );
}

export function DesignStep({ study }: { study: Study }) {
  return (
    <div class="stack study-narrow">
      <Section title="Lists">
        <p class="muted">
          Each participant gets one list. A statement’s problems go to different lists, so nobody
          sees both halves.
        </p>
        <Lists study={study} />
        <div class="study-fields">
          <NumberField
            label="Parts"
            hint="More parts make shorter lists."
            min={1}
            max={studyLimits.lists}
            value={study.parts}
            onChange={(parts) => edit({ parts })}
          />
          <NumberField
            label="Seed"
            hint="With a participant’s ID, it fixes their order."
            min={0}
            max={2 ** 31}
            value={study.seed}
            onChange={(seed) => edit({ seed })}
          />
        </div>
      </Section>
      <Section title="Procedure">
        <CheckField
          label="Random order for each participant"
          hint="Practice always comes first."
          value={study.shuffle}
          onChange={(shuffle) => edit({ shuffle })}
        />
        <CheckField
          label="Closing check on attention"
          hint="Asks whether they had trouble paying attention."
          value={study.closingCheck}
          onChange={(closingCheck) => edit({ closingCheck })}
        />
        <CheckField
          label="Offer “I don’t know”"
          value={study.allowSkip}
          onChange={(allowSkip) => edit({ allowSkip })}
        />
        <NumberField
          label="Longest break, in minutes"
          hint="Someone who leaves and returns later than this cannot continue. 0 means no limit."
          min={0}
          max={525_600}
          value={study.resumeMinutes}
          onChange={(resumeMinutes) => edit({ resumeMinutes })}
        />
      </Section>
      <KindSettings study={study} />
      <Demographics study={study} />
      <p class="muted">
        This study’s ID is <code>{study.id}</code>. A browser that has finished it cannot take it
        again, so give a follow-up study its own.{" "}
        <button
          type="button"
          class="quiet"
          onClick={() => edit({ id: newStudyId() }, "Changed the study’s ID.")}
        >
          New ID
        </button>
      </p>
    </div>
  );
}
