import { runCount, update } from "./address.ts";
import type { Scene } from "./player.ts";
import { answerColour, questionText, rankedAnswers } from "./scene.ts";

interface ChoiceProps {
  label: string;
  names: string[];
  chosen: number;
  onChoose(name: string, index: number): void;
}

export function Choice({ label, names, chosen, onChoose }: ChoiceProps) {
  return (
    <label class="field">
      {label}
      <select
        value={chosen}
        onChange={({ currentTarget: { selectedIndex } }) =>
          onChoose(names[selectedIndex] as string, selectedIndex)
        }
      >
        {names.map((name, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

const runNames = ["Mean of ten", ...Array.from({ length: runCount }, (_, run) => `Run ${run + 1}`)];

/** Puts any subject and relation to the network, and shows its best answers. */
export function Ask({ scene }: { scene: Scene }) {
  const { world, focus } = scene;
  const asked = (facts: number[][]) =>
    facts.some(([subject, relation]) => subject === focus.subject && relation === focus.relation);
  const status = asked(world.withheld) ? "withheld" : asked(world.taught) ? "taught" : "not taught";
  return (
    <section class="row family-ask" aria-label="Ask the network">
      {world.questions.length > 1 && (
        <Choice
          label="Withheld fact"
          names={world.questions.map((each) => questionText(scene, each.subject, each.relation))}
          chosen={focus.question}
          onChoose={(_, index) =>
            update({ test: `${index + 1}`, subject: undefined, relation: undefined })
          }
        />
      )}
      <Choice
        label="Ask about"
        names={world.subjects}
        chosen={focus.subject}
        onChoose={(subject) => update({ subject })}
      />
      <Choice
        label="Relation"
        names={world.relations}
        chosen={focus.relation}
        onChoose={(relation) => update({ relation })}
      />
      <Choice
        label="Show"
        names={runNames}
        chosen={focus.run === null ? 0 : focus.run + 1}
        onChoose={(_, index) => update({ run: index === 0 ? undefined : `${index}` })}
      />
      <div class="field family-answers">
        <span>
          Most active answers <span class="badge">{status}</span>
        </span>
        <ol aria-label="Most active answers">
          {rankedAnswers(scene)
            .slice(0, 3)
            .map(({ name, activation }, place) => (
              <li key={place}>
                <span>{name}</span> <strong>{activation.toFixed(2)}</strong>
                <i
                  style={{ width: `${activation * 100}%`, background: answerColour(scene, name) }}
                />
              </li>
            ))}
        </ol>
      </div>
    </section>
  );
}
