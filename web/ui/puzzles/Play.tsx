// Rounds from the bank. A round's seed is in the address, so it can be reloaded and passed on.

import { useMemo } from "preact/hooks";
import {
  type BankEntry,
  categoriesOf,
  drawRound,
  filterBank,
  roundSize,
} from "../../puzzle/bank.ts";
import { withForms } from "../../puzzle/engine-help/forms.ts";
import { withModel } from "../../puzzle/engine-help/model.ts";
import { isBegun, progressWork } from "../../puzzle/progress.ts";
import { makeSet, setId } from "../../puzzle/set.ts";
import { randomId, seedOf } from "../../statistics/random.ts";
import { StoredWork } from "../../storage/stored-work.ts";
import { Player } from "../player/Player.tsx";
import { Notice } from "../shared/Notice.tsx";
import { address, setParams } from "../shared/url.ts";
import { useJob } from "../shared/use-job.ts";
import { Filter } from "./Chips.tsx";
import { solver } from "./sources.ts";

const starts = [
  { level: "", name: "The climb", about: "From near to far", example: "A bit of everything" },
  { level: "near", name: "Near", about: "Like with like", example: "oak : tree :: tulip : flower" },
  {
    level: "middle",
    name: "Middle",
    about: "A short leap",
    example: "oak : tree :: waltz : dance",
  },
  { level: "far", name: "Far", about: "Across worlds", example: "root : tree :: axiom : proof" },
];

const newRound = (changes = {}) => setParams({ round: randomId().slice(0, 6), ...changes }, true);

export function Lobby({ bank }: { bank: BankEntry[] }) {
  return (
    <>
      <p class="lead">
        Up to {roundSize} puzzles a round, you against the model. It knows a lot about words, but it
        was not trained on these puzzles and gets no hints.
      </p>
      <div class="row">
        <Filter
          label="Kind of relation"
          all="All ten kinds"
          choices={categoriesOf(bank)}
          value={address.value.params.get("category") ?? ""}
          onPick={(category) => setParams({ category: category || undefined })}
        />
      </div>
      <div class="puzzles-starts">
        {starts.map(({ level, name, about, example }) => (
          <button key={name} type="button" onClick={() => newRound({ level: level || undefined })}>
            <b>{name}</b> <span>{about}</span> <small>{example}</small>
          </button>
        ))}
      </div>
      <p class="muted">The bank’s {bank.length} puzzles and their keys are model-labelled.</p>
    </>
  );
}

export function Round({ bank }: { bank: BankEntry[] }) {
  const { params } = address.value;
  const [round = "", level, category] = ["round", "level", "category"].map(
    (name) => params.get(name) ?? undefined,
  );
  const set = useMemo(() => {
    const name = starts.find((each) => each.level === (level ?? ""))?.name;
    const puzzles = drawRound(filterBank(bank, { level, category }), seedOf(round));
    return makeSet([name, category].filter(Boolean).join(" · "), puzzles);
  }, [bank, round, level, category]);
  const work = useMemo(() => {
    // Rounds of one kind once shared a place, and this one may have been begun there.
    const shared = new StoredWork(progressWork(set, `round:${level ?? ""}:${category ?? ""}`));
    return isBegun(shared.state.value)
      ? shared
      : new StoredWork(progressWork(set, `round:${setId(set)}`));
  }, [set]);
  const {
    value: answered,
    error,
    retry,
  } = useJob(set, async () => withModel(solver, await withForms(solver, set)));

  return (
    <div class="play stack">
      <h1 class="visually-hidden">Puzzles</h1>
      {set.puzzles.length === 0 ? (
        <Notice tone="bad">The bank has no such level or kind of relation.</Notice>
      ) : (
        <Player
          key={setId(set)}
          set={answered ?? set}
          work={work}
          waiting={!answered && !error}
          onMore={() => newRound()}
        />
      )}
      {error !== undefined && (
        <Notice tone="warn">
          You are playing without the model. {(error as Error).message}{" "}
          <button type="button" onClick={retry}>
            Try again
          </button>
        </Notice>
      )}
      <p>
        <a href="#/puzzles">All puzzles</a>
      </p>
    </div>
  );
}
