// Leave-one-out results for the relation in the form.

import { verdictOf } from "../../engine/teaching/verdict.ts";
import { downloadTable } from "../shared/download-table.ts";
import { Notice } from "../shared/Notice.tsx";
import { results, work } from "./state.ts";
import { tryUrl } from "./TaughtList.tsx";

type Found = NonNullable<typeof results.value>;

const shown = (rank: number | null): string => (rank ? Math.round(rank).toLocaleString("en") : "–");

function save({ relation, checked, pack, seed }: Found): Promise<void> {
  return downloadTable("held-out.csv", {
    columns: "relation first second counter probability rank nearest_rank pack seed".split(" "),
    rows: checked.heldOut.map(({ pair, counter, probability, rank, nearestRank }) => [
      ...[relation.name, ...pair, counter ? "yes" : ""],
      ...[probability, rank, nearestRank, pack, seed],
    ]),
  });
}

function Summary({ relation, checked }: Found) {
  const { learned, aboveChance, rank, nearestRank, misfits } = verdictOf(checked);
  const odd = misfits
    .filter(({ counter }) => !counter)
    .map(({ pair }) => `“${pair.join("\u00a0:\u00a0")}”`);
  return (
    <>
      <Notice tone={learned ? "good" : "warn"}>
        <strong>
          {learned ? `“${relation.name}” was learned.` : `“${relation.name}” is not learned well.`}
        </strong>{" "}
        {aboveChance
          ? `A held-out answer has median rank ${shown(rank)}, against ${shown(nearestRank)} by similarity alone.${learned ? "" : " That is no better."}`
          : "Held-out examples score little above chance. Add more, or make them more alike."}
        {odd.length > 0 && ` ${odd.join(", ")} ${odd.length > 1 ? "do" : "does"} not fit.`}
      </Notice>
      {checked.unknown.length > 0 && (
        <Notice tone="warn">
          Not in the vocabulary, so their pairs were left out: {checked.unknown.join(", ")}.
        </Notice>
      )}
    </>
  );
}

function HeldOutTable({ checked }: Found) {
  const { misfits } = verdictOf(checked);
  const most = Math.max(...checked.heldOut.map(({ probability }) => probability));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the keyboard
    <section class="scroll" tabIndex={0} aria-label="Held-out pairs">
      <table class="teach-held">
        <thead>
          <tr>
            <th scope="col">Held-out pair</th>
            <th scope="col">Probability</th>
            <th scope="col">Rank</th>
            <th scope="col">By similarity</th>
          </tr>
        </thead>
        <tbody>
          {checked.heldOut.map((each) => (
            <tr key={each.pair.join("\n")} class={misfits.includes(each) ? "teach-misfit" : ""}>
              <th scope="row">
                {each.pair.join(" : ")} {each.counter && <span class="badge">counter-example</span>}{" "}
                {misfits.includes(each) && (
                  <span class="badge teach-flag">{each.counter ? "fits too" : "does not fit"}</span>
                )}
              </th>
              <td>
                {each.probability.toFixed(2)}
                <span class="teach-bar" style={{ "--share": each.probability / most }} />
              </td>
              <td>{shown(each.rank)}</td>
              <td>{shown(each.nearestRank)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Results() {
  const found = results.value;
  const held =
    found && found.checked.folds < found.checked.heldOut.length ? "tenth of the pairs" : "pair";
  return (
    <section class="card stack" aria-labelledby="teach-results">
      <h2 id="teach-results">Was it learned?</h2>
      {work.value ? (
        <label class="field muted">
          {work.value.what}
          <progress key={work.value.what} value={work.value.share} />
        </label>
      ) : (
        found && (
          <>
            <Summary {...found} />
            <HeldOutTable {...found} />
          </>
        )
      )}
      <p class="muted">
        Each {held} is held out in turn, and BART learns from the rest. It then judges the pair, and
        ranks the second word among all words, given the first.
        {found && ` Chance is a probability of ${found.checked.chance.toFixed(2)}.`}
      </p>
      {found && !work.value && (
        <div class="row">
          <a class="button" href={tryUrl(found.relation.name, found.checked.heldOut[0]?.pair[0])}>
            Ask a question with it
          </a>
          <button type="button" class="quiet" onClick={() => save(found)}>
            Save these results
          </button>
        </div>
      )}
    </section>
  );
}
