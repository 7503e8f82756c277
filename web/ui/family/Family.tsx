import { simulations } from "../../family/simulations.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { Ask } from "./Ask.tsx";
import { changeSetup, cleared, param, update } from "./address.ts";
import { AnswerCurves, ErrorCurve } from "./Curves.tsx";
import { Dendrogram } from "./Dendrogram.tsx";
import { Editor } from "./Editor.tsx";
import { Network } from "./Network.tsx";
import type { Scene } from "./player.ts";
import { Results } from "./Results.tsx";
import { SubjectMap } from "./SubjectMap.tsx";
import { onTour, startTour, Tour } from "./Tour.tsx";
import { Transport } from "./Transport.tsx";
import { Trees } from "./Trees.tsx";
import { usePlayer } from "./use-player.ts";
import "./family.css";

function WorldPicker({ scene }: { scene: Scene }) {
  const editing = param("edit") !== null;
  return (
    <div class="row family-worlds">
      <select
        aria-label="World"
        value={scene.edited ? "own" : scene.simulation.id}
        onChange={({ currentTarget }) =>
          changeSetup({ ...cleared, tour: undefined, world: currentTarget.value })
        }
      >
        {simulations.map(({ id, title, comparison }) => (
          <option key={id} value={id}>
            {comparison ? `${id}. ${title}` : title}
          </option>
        ))}
        {scene.edited && <option value="own">An edited world</option>}
      </select>
      <p class="muted">
        {scene.edited ? "Your changes are kept in this page's address." : scene.simulation.summary}
      </p>
      <button
        type="button"
        aria-expanded={editing}
        onClick={() => update({ edit: editing ? undefined : "1" })}
      >
        Edit
      </button>
      <button type="button" id="family-start" onClick={startTour}>
        Take the tour
      </button>
    </div>
  );
}

export default function Family() {
  const { player, scene, problem, reset } = usePlayer();
  // The tour's text takes the place of all that it can, so that the charts fit a projector's screen.
  const touring = scene !== undefined && onTour(scene);
  return (
    <div class="stack family-screen">
      <h1 class={touring ? "visually-hidden" : undefined}>Watch a network discover an analogy</h1>
      {!touring && (
        <p class="lead">
          A small network learns facts about families, all but one. It has no machinery for analogy.
          Can it work out the fact that it was never taught?
        </p>
      )}
      {problem !== undefined ? (
        <Notice tone="bad">
          {problem}{" "}
          <button type="button" onClick={() => changeSetup({ ...cleared, tour: undefined })}>
            Start afresh
          </button>
        </Notice>
      ) : player && scene ? (
        <>
          {!touring && <WorldPicker scene={scene} />}
          {param("edit") !== null && <Editor setup={player.setup} />}
          <Tour player={player} scene={scene} />
          <Transport player={player} scene={scene} onReset={reset} />
          {player.error.value !== undefined && <ErrorNotice error={player.error.value} />}
          {param("results") !== null && <Results player={player} scene={scene} />}
          {!touring && <Ask scene={scene} />}
          <div class="family-grid">
            <Trees scene={scene} />
            <AnswerCurves scene={scene} />
            <Network scene={scene} />
            <div class="stack">
              <Dendrogram scene={scene} />
              <SubjectMap scene={scene} />
            </div>
          </div>
          <ErrorCurve scene={scene} />
          <p class="muted">
            After Thibodeau, Flusberg, Glick and Sternberg,{" "}
            <cite>On the emergence of analogical inference</cite>. The paper prints only some of its
            facts; the rest are reconstructed.
          </p>
        </>
      ) : player?.error.value ? (
        <ErrorNotice error={player.error.value} onRetry={reset} />
      ) : (
        <progress aria-label="Loading the network" />
      )}
    </div>
  );
}
