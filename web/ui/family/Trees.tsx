import { fitLabel } from "../../charts/markup.ts";
import type { World } from "../../engine/family/world.ts";
import { Canvas } from "../shared/Chart.tsx";
import { kinshipOf, type Member } from "./kinship.ts";
import type { Scene } from "./player.ts";
import { SceneFigure } from "./SceneFigure.tsx";
import { type Size, Sized } from "./Sized.tsx";
import { answerColour, questionText, rankedAnswers, runText } from "./scene.ts";
import { layOutTrees, type Place, stretchTrees } from "./tree-layout.ts";

const radius = 19;

/** Whether the trees would show anything: a tie of kinship, or a fact to infer. */
export const hasTrees = (world: World): boolean =>
  world.questions.length > 0 ||
  kinshipOf(world).families.some(({ generations }) => generations.length > 1);

/** Lines between couples, and from each couple down to its children. */
function treeLines(members: Member[], places: Map<string, Place>): string {
  const lines = new Set<string>();
  const at = (name: string) => places.get(name) as Place;
  const join = (a: Place, b: Place) => lines.add(`M${a.x},${a.y}L${b.x},${b.y}`);
  for (const member of members) {
    const place = at(member.name);
    for (const spouse of member.spouses) join(place, at(spouse));
    const [first, second = first] = [...member.parents].map(at);
    if (!first || !second) continue;
    join(first, second);
    const from = `M${(first.x + second.x) / 2},${(first.y + second.y) / 2}`;
    lines.add(`${from}V${place.y - radius - 16}H${place.x}V${place.y}`);
  }
  return [...lines].join("");
}

/** A bowed arrow between two circles, or a loop from one to itself. */
function arrow(from: Place, to: Place, bow: number): { path: string; x: number; y: number } {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const control = {
    x: from.x + dx / 2 - (dy / length) * bow,
    y: from.y + dy / 2 + (dx / length) * bow,
  };
  const [leaving, arriving] = length
    ? [from, to].map((end) => Math.atan2(control.y - end.y, control.x - end.x))
    : [-0.6, 0.6];
  const on = (end: Place, angle = 0, beyond = 0) => {
    // A name is written under each circle, so an arrow that comes from below stops under that.
    const sine = Math.sin(angle);
    const distance = sine > 0.8 ? (radius + 21) / sine : radius + 3;
    return [end.x + Math.cos(angle) * (distance + beyond), end.y + sine * (distance + beyond)];
  };
  const curve = length
    ? `Q${control.x},${control.y}`
    : `C${on(from, leaving, 38)} ${on(from, arriving, 38)}`;
  const [tipX = 0, tipY = 0] = on(to, arriving);
  const barb = (turn: number) => {
    const angle = (arriving ?? 0) + turn;
    return `M${tipX},${tipY}l${9 * Math.cos(angle)},${9 * Math.sin(angle)}`;
  };
  return {
    path: `M${on(from, leaving)}${curve} ${on(to, arriving)}${barb(0.55)}${barb(-0.55)}`,
    x: length ? (from.x + to.x) / 4 + control.x / 2 : from.x + 46,
    y: length ? (from.y + to.y) / 4 + control.y / 2 : from.y,
  };
}

function Drawing({ scene, width, height }: { scene: Scene } & Size) {
  const { world, focus } = scene;
  const { families, members } = kinshipOf(world);
  const { places, panels, ...drawn } = stretchTrees(families, width, height);
  const answers = rankedAnswers(scene);
  const activations = new Map(answers.map(({ name, activation }) => [name, activation]));
  const asked = world.subjects[focus.subject] as string;
  const relation = world.relations[focus.relation] as string;
  const question = world.questions[focus.question];
  const guess = answers[0];

  // Between close neighbours an arrow bows less, so that it is plain whom it points at.
  const link = (from = "", to = "", bow = 0) => {
    const [start, end] = [places.get(from), places.get(to)];
    return start && end ? arrow(start, end, bow * Math.min(1, end.room / 120) ** 2) : undefined;
  };
  const untaught =
    question &&
    link(world.subjects[question.subject], world.objects[question.answers[0] as number], 34);
  const guessed = link(asked, guess?.name, -30);
  // Facts of the asked relation are the evidence for the guess, unless they would bury the tree.
  const evidence = world.facts.filter(
    (fact) => fact.relation === relation && fact.use !== "withheld",
  );
  const taught = evidence.length > 4 ? evidence.filter((fact) => fact.subject === asked) : evidence;

  return (
    <Canvas
      width={width}
      height={drawn.height}
      label={`Family trees. The best guess for ${asked} ${relation} is ${guess?.name}.`}
    >
      {panels.map(({ title, ...box }, index) => (
        <g key={index}>
          <rect class="family-panel" rx={10} {...box} />
          <text class="family-title" x={box.x + 12} y={box.y + 22}>
            {fitLabel(title, box.width - 40)}
          </text>
        </g>
      ))}
      <path class="family-line" d={treeLines([...members.values()], places)} />
      {taught.map((fact, index) => (
        <path key={index} class="family-taught" d={link(fact.subject, fact.object, 34)?.path} />
      ))}
      {untaught && <path class="family-untaught" d={untaught.path} />}
      {guessed && guess && (
        <path
          class="family-guess"
          d={guessed.path}
          stroke={answerColour(scene, guess.name)}
          stroke-width={1.5 + 4 * guess.activation}
        />
      )}
      {[...members.values()].map(({ name, short, owners }) => {
        const { x, y, room } = places.get(name) as Place;
        const activation = activations.get(name) ?? 0;
        const owner = members.get([...owners][0] ?? "")?.short;
        return (
          <g key={name} transform={`translate(${x},${y})`} text-anchor="middle">
            <circle class={name === asked ? "family-person asked" : "family-person"} r={radius} />
            <circle r={(radius - 1) * Math.sqrt(activation)} fill={answerColour(scene, name)} />
            <text class="family-halo" y={radius + 15}>
              {fitLabel(owner ? `${owner}'s ${short}` : short, owner ? room + 20 : room)}
              {activation >= 0.05 && room > 90 && (
                <tspan font-weight={700}> {activation.toFixed(2)}</tspan>
              )}
            </text>
          </g>
        );
      })}
      {untaught && (
        <g transform={`translate(${untaught.x},${untaught.y})`}>
          <circle class="family-mark" r={9} />
          <text y={4} text-anchor="middle" font-weight={700}>
            ?
          </text>
        </g>
      )}
    </Canvas>
  );
}

export function Trees({ scene }: { scene: Scene }) {
  const { focus } = scene;
  const question = questionText(scene, focus.subject, focus.relation);
  const data = () => ({
    columns: [question, "mean of ten runs", runText(scene)],
    rows: scene.world.objects.map((name, unit) => [
      name,
      scene.view.meanObjects[unit],
      scene.view.objects[unit],
    ]),
  });
  return (
    <SceneFigure scene={scene} title="The families" file="family-trees" data={data}>
      <Sized heightAt={(width) => layOutTrees(kinshipOf(scene.world).families, width).height}>
        {(size) => <Drawing scene={scene} {...size} />}
      </Sized>
      <p class="muted">
        Circles fill with the answer to <strong>{question} ___</strong>. The coloured arrow is the
        best guess, thin arrows were taught, and the dashed one never is.
      </p>
    </SceneFigure>
  );
}
