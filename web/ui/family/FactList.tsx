import { useState } from "preact/hooks";
import type { Fact } from "../../engine/family/fact.ts";
import { factKey, type World } from "../../engine/family/world.ts";
import { tidyName } from "../../tables/world.ts";
import { findMisspellings } from "../../tables/world-names.ts";
import { Notice } from "../shared/Notice.tsx";
import { Choice } from "./Ask.tsx";
import type { Apply } from "./edits.ts";
import { withoutRelation } from "./edits.ts";

interface Props {
  world: World;
  apply: Apply;
}

function NewFact({ world, apply, subject }: Props & { subject: string }) {
  const [text, setText] = useState({ relation: "", object: "" });
  const [doubt, setDoubt] = useState<string>();
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const [relation, object] = [tidyName(text.relation), tidyName(text.object)];
    const facts: Fact[] = [...world.facts, { subject, relation, object, use: "taught" }];
    const slip = findMisspellings(facts).find(({ index }) => index === world.facts.length);
    if (slip && doubt === undefined) return setDoubt(slip.problem);
    if (await apply(`Added “${subject} ${relation} ${object}”.`, () => facts))
      setText({ relation: "", object: "" });
    setDoubt(undefined);
  }
  return (
    <>
      <form class="family-fields" onSubmit={add}>
        {(["relation", "object"] as const).map((part) => (
          <label key={part} class="field">
            New fact's {part}
            <input
              required
              pattern=".*\S.*"
              list={`family-${part}s`}
              value={text[part]}
              onInput={({ currentTarget }) => {
                setText({ ...text, [part]: currentTarget.value });
                setDoubt(undefined);
              }}
            />
            <datalist id={`family-${part}s`}>
              {world[`${part}s`].map((name) => (
                <option key={name} value={name} />
              ))}
            </datalist>
          </label>
        ))}
        <button type="submit">{doubt ? "Add anyway" : "Add fact"}</button>
      </form>
      {doubt && <Notice tone="warn">{doubt}</Notice>}
    </>
  );
}

/** One subject's facts, to withhold, remove and add to. */
export function FactList({ world, apply }: Props) {
  const [chosen, setChosen] = useState({ subject: "", relation: "" });
  const found = world.subjects.indexOf(chosen.subject);
  const subjectIndex = found < 0 ? (world.questions[0]?.subject ?? 0) : found;
  const subject = world.subjects[subjectIndex] as string;
  const relationIndex = Math.max(0, world.relations.indexOf(chosen.relation));
  const relation = world.relations[relationIndex] as string;
  const replace = (what: string, fact: Fact, by: Fact[]) =>
    apply(what, () => world.facts.flatMap((other) => (other === fact ? by : other)));
  /** A fact that is taught again takes the use of its relation's other facts. */
  const usualUse = (fact: Fact) =>
    world.facts.find((other) => other.relation === fact.relation && other.use !== "withheld")
      ?.use ?? "taught";
  return (
    <div class="stack">
      <h3>Facts</h3>
      <Choice
        label="Facts about"
        names={world.subjects}
        chosen={subjectIndex}
        onChoose={(name) => setChosen({ ...chosen, subject: name })}
      />
      <ul class="family-facts">
        {world.facts
          .filter((fact) => fact.subject === subject)
          .map((fact) => {
            const words = `${subject} ${fact.relation} ${fact.object}`;
            const withheld = fact.use === "withheld";
            return (
              <li key={factKey(fact)}>
                <span>
                  <span class="muted">{fact.relation}</span> {fact.object}
                </span>
                <button
                  type="button"
                  class="chip"
                  aria-label={`Withhold ${words}`}
                  aria-pressed={withheld}
                  onClick={() =>
                    replace(`${withheld ? "Taught" : "Withheld"} “${words}”.`, fact, [
                      { ...fact, use: withheld ? usualUse(fact) : "withheld" },
                    ])
                  }
                >
                  Withhold
                </button>
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Remove ${words}`}
                  onClick={() => replace(`Removed “${words}”.`, fact, [])}
                >
                  Remove
                </button>
              </li>
            );
          })}
      </ul>
      <NewFact world={world} apply={apply} subject={subject} />
      <div class="family-fields">
        <Choice
          label="A whole relation"
          names={world.relations}
          chosen={relationIndex}
          onChoose={(name) => setChosen({ ...chosen, relation: name })}
        />
        <button
          type="button"
          onClick={() =>
            apply(`Removed ${relation}.`, () => withoutRelation(world.facts, relation))
          }
        >
          Remove relation
        </button>
      </div>
    </div>
  );
}
