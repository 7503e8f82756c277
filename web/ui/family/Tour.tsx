import { useState } from "preact/hooks";
import { activationsOf, answerNames, mean } from "../../family/frames.ts";
import { findSimulation } from "../../family/simulations.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { changeSetup, cleared, focusOn, param, update } from "./address.ts";
import { withoutRelation } from "./edits.ts";
import type { Player, Scene } from "./player.ts";
import { epochText } from "./Transport.tsx";
import { factsOf, factsToUrl } from "./world-url.ts";

interface Stop {
  title: string;
  prompt: string;
  epoch: number;
  /** The answer that `explanation` explains. */
  outcome: string;
  explanation: string;
  /** A relation to remove from Simulation 3. */
  without?: string;
}

const stops: Stop[] = [
  {
    title: "A first guess",
    prompt:
      "The Stripes' son owns their dog and walks it. The Solids' daughter owns theirs, but the " +
      "network is never told who walks it. Early in learning, who will it say?",
    epoch: 550,
    outcome: "Stripe son",
    explanation:
      "He is the only dog walker it has heard of, and so far one dog looks much like the other. " +
      "It answers by association, as young children often do.",
  },
  {
    title: "The relational shift",
    prompt: "Now it goes on learning the same facts, and nothing new. Who will it say in the end?",
    epoch: 10_000,
    outcome: "Solid daughter",
    explanation:
      "It is cheapest to learn both families with the same weights, so walked_by comes to work " +
      "like owned_by, and the Solids' dog comes along for the ride. Not every run finds this: " +
      "see how wide the band is.",
  },
  {
    title: "Take away the bridge",
    prompt:
      "Now owned_by is gone. The network still learns that the daughter is owner_of the dog, but " +
      "never the same fact from the dog's side. Who will it say walks the Solids' dog?",
    epoch: 10_000,
    outcome: "Solid son",
    without: "owned_by",
    explanation:
      "The inference fails. The network cannot turn a fact around, so it falls back on position: " +
      "a son walks that dog, so a son walks this one. What it can infer depends on how the facts " +
      "are put to it.",
  },
];

export function startTour(): void {
  changeSetup({ ...cleared, edit: undefined, guess: undefined, tour: "1" });
  focusOn("family-tour");
}

const stopIndex = (): number => Number(param("tour")) - 1;

export const onTour = ({ world }: Scene): boolean =>
  stopIndex() in stops && world.questions.length > 0;

export function Tour({ player, scene }: { player: Player; scene: Scene }) {
  const [error, setError] = useState<unknown>();
  const index = stopIndex();
  const [stop, next] = [stops[index], stops[index + 1]];
  const question = scene.world.questions[0];
  if (!stop || !question) return null;

  const names = answerNames(scene.world, question);
  const guess = names.find((name) => name === param("guess"));
  const frame = scene.frames.find((each) => each.epoch === stop.epoch);
  const means = frame && names.map((_, answer) => mean(activationsOf(frame, 0, answer)));
  const leader = means && names[means.indexOf(Math.max(...means))];
  const shown = guess !== undefined && leader !== undefined;
  function leave(): void {
    update({ tour: undefined, guess: undefined });
    focusOn("family-start");
  }

  async function goOn({ without }: Stop): Promise<void> {
    const step = { tour: `${index + 2}`, guess: undefined };
    // The button that was pressed is disabled until there is a new prediction.
    focusOn("family-tour");
    if (!without) return update(step, true);
    const facts = withoutRelation(await factsOf(findSimulation("3")), without);
    changeSetup({ ...step, facts: await factsToUrl(facts) });
  }

  return (
    <section class="card stack family-tour" aria-label="Tour" id="family-tour" tabIndex={-1}>
      <div class="row">
        <h2>
          {index + 1} of {stops.length}: {stop.title}
        </h2>
        <button type="button" class="quiet" onClick={leave}>
          Leave the tour
        </button>
      </div>
      <p aria-live="polite">{stop.prompt}</p>
      <fieldset class="row">
        <legend class="visually-hidden">Your prediction</legend>
        {names.toSorted().map((name) => (
          <button
            key={name}
            type="button"
            class="chip"
            aria-pressed={name === guess}
            onClick={() => update({ guess: name })}
          >
            {name}
          </button>
        ))}
        <button
          type="button"
          class="primary"
          disabled={guess === undefined}
          onClick={() => {
            if (!shown) player.play(player.momentAt(stop.epoch));
            else if (next) goOn(next).catch(setError);
            else leave();
          }}
        >
          {!shown ? `Run to epoch ${epochText(stop.epoch)}` : next ? "Next" : "Finish"}
        </button>
      </fieldset>
      <p role="status">
        {shown && (
          <>
            <strong>
              {leader === guess ? "As you predicted, over" : "Over"} ten runs it says {leader}.
            </strong>{" "}
            {leader === stop.outcome && stop.explanation}
          </>
        )}
      </p>
      {error !== undefined && <ErrorNotice error={error} />}
    </section>
  );
}
