import { type Outcome, scoreOf } from "../../puzzle/progress.ts";

interface Props {
  title: string;
  total: number;
  outcomes: Outcome[];
  model: "ready" | "waiting" | undefined;
}

interface LaneProps {
  name: string;
  score: number | string;
  marks: boolean[];
  total: number;
}

/** One contestant's pips. They repeat the score, so screen readers skip them. */
function Lane({ name, score, marks, total }: LaneProps) {
  const state = (at: number) => (at >= marks.length ? "" : marks[at] ? "won" : "lost");
  return (
    <p class={`play-lane ${name.toLowerCase()}`}>
      <span>{name}</span>{" "}
      <span class={total > 30 ? "play-pips dense" : "play-pips"} aria-hidden="true">
        {Array.from({ length: total }, (_, at) => (
          <i key={at} class={state(at)} />
        ))}
      </span>
      <b key={score}>{score}</b>
    </p>
  );
}

export function Scoreboard({ title, total, outcomes, model }: Props) {
  const { score, modelScore } = scoreOf(outcomes);
  const ready = model === "ready";
  return (
    <div class="play-board">
      <h2>{title}</h2>
      <Lane name="You" score={score} marks={outcomes.map((each) => each.right)} total={total} />
      {model && (
        <Lane
          name="Model"
          score={ready ? modelScore : "…"}
          marks={ready ? outcomes.map((each) => each.modelRight) : []}
          total={total}
        />
      )}
    </div>
  );
}
