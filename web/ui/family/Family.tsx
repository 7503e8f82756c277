import { useEffect, useMemo, useRef } from "preact/hooks";
import { simulations } from "../../family/simulations.ts";
import { mapUrlOf } from "../map/world-url.ts";
import { focusOn } from "../shared/focus.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { Ask } from "./Ask.tsx";
import { cleared, param, update } from "./address.ts";
import { AnswerCurves, ErrorCurve } from "./Curves.tsx";
import { Dendrogram } from "./Dendrogram.tsx";
import { Development } from "./Development.tsx";
import { Editor } from "./Editor.tsx";
import { changeWorld, EditUndo } from "./EditUndo.tsx";
import { Network } from "./Network.tsx";
import type { Scene } from "./player.ts";
import { Results } from "./Results.tsx";
import { Stage } from "./Stage.tsx";
import { SubjectMap } from "./SubjectMap.tsx";
import { startTour } from "./Tour.tsx";
import { Transport } from "./Transport.tsx";
import { hasTrees, Trees } from "./Trees.tsx";
import { usePlayer } from "./use-player.ts";
import "./family.css";
import "./stage.css";

function WorldPicker({ scene }: { scene: Scene }) {
  const editing = param("edit") !== null;
  const mapUrl = useMemo(() => mapUrlOf(scene.world.facts), [scene.world]);
  return (
    <div class="row family-worlds">
      <select
        aria-label="World"
        value={scene.edited ? "own" : scene.simulation.id}
        onChange={({ currentTarget }) =>
          changeWorld(
            { ...cleared, world: currentTarget.value },
            scene.edited ? "Left your edited world." : undefined,
          )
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
      <button type="button" id="family-present" onClick={() => update({ present: "1" }, true)}>
        Present
      </button>
      <button type="button" id="family-start" onClick={startTour}>
        Take the tour
      </button>
      {mapUrl && (
        <a class="button" href={mapUrl}>
          Map the families
        </a>
      )}
    </div>
  );
}

export default function Family() {
  const { player, scene, problem, command, reset } = usePlayer();
  // The button that opened the stage takes the focus back when it closes.
  const opener = scene?.stop ? "family-start" : param("present") !== null && "family-present";
  const lastOpener = useRef(opener);
  useEffect(() => {
    if (!opener && lastOpener.current) focusOn(lastOpener.current);
    lastOpener.current = opener;
  }, [opener]);

  const controls = player && scene && (
    <>
      <Transport {...{ player, scene, command }} onReset={reset} />
      {player.error.value !== undefined && <ErrorNotice error={player.error.value} />}
    </>
  );
  const results = player && scene && param("results") !== null && (
    <Results {...{ player, scene }} />
  );
  const title = "Watch a network discover an analogy";
  if (scene && opener) {
    return (
      <div class="family-screen">
        <h1 class="visually-hidden">{title}</h1>
        <Stage {...{ scene, command, controls }} results={!scene.stop && results} />
      </div>
    );
  }
  return (
    <div class="stack family-screen">
      <h1>{title}</h1>
      <p class="lead">
        A small network learns facts about families, all but one. It has no machinery for analogy.
        Can it work out the fact that it was never taught?
      </p>
      {problem !== undefined ? (
        <Notice tone="bad">
          {problem}{" "}
          <button type="button" onClick={() => changeWorld(cleared)}>
            Start afresh
          </button>
        </Notice>
      ) : player && scene ? (
        <>
          <WorldPicker scene={scene} />
          {param("edit") !== null ? <Editor setup={player.setup} /> : <EditUndo />}
          {controls}
          {results}
          <Ask scene={scene} />
          <div class="family-grid">
            {hasTrees(scene.world) ? <Trees scene={scene} /> : <Dendrogram scene={scene} />}
            <AnswerCurves scene={scene} />
            <Network scene={scene} />
            <div class="stack">
              {hasTrees(scene.world) && <Dendrogram scene={scene} />}
              <SubjectMap scene={scene} />
              <Development {...{ player, scene }} />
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
