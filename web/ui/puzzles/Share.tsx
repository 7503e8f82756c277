import { useMemo, useState } from "preact/hooks";
import { withModel } from "../../evaluate/puzzles/model.ts";
import { frameSnippet } from "../../puzzle/frame.ts";
import { listProblems, problemsOf } from "../../puzzle/problems.ts";
import type { PuzzleSet } from "../../puzzle/set.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { isHosted } from "../shared/url.ts";
import { useJob } from "../shared/use-job.ts";
import { Chips } from "./Chips.tsx";
import { CopyBox } from "./CopyBox.tsx";
import { draft } from "./draft.ts";
import { unfinished } from "./form.ts";
import { Preview } from "./Preview.tsx";
import { solver } from "./sources.ts";
import { siteUrl, wayNames, ways } from "./ways.tsx";

function Ways({ set }: { set: PuzzleSet }) {
  const [way, setWay] = useState<keyof typeof ways>(isHosted() ? "link" : "html");
  const [contest, setContest] = useState(true);
  const request = useMemo(() => [set, way, contest], [set, way, contest]);
  const { value, error, retry } = useJob(request, async () =>
    ways[way](contest && way !== "paper" ? await withModel(solver, set) : set),
  );
  return (
    <div class="columns puzzles-author">
      <section class="card stack" aria-labelledby="puzzles-share">
        <h2 id="puzzles-share">Put it in front of students</h2>
        <Chips label="Way to share" choices={wayNames} value={way} onPick={setWay} />
        {value?.steps}
        {error !== undefined && <ErrorNotice error={error} onRetry={retry} />}
        {!value && !error && <progress aria-label="Asking the model" />}
        {way !== "paper" && (
          <>
            <label>
              <input type="checkbox" checked={contest} onChange={() => setContest(!contest)} />{" "}
              Students play against the model
            </label>
            <Notice>
              The keys can be read in any student’s browser, so puzzles suit practice and not exams.
            </Notice>
            <p class="muted">
              At the end students can save a result file. Drop the class’s files into{" "}
              <a href="#/analyse">Analyse</a> to see scores and common wrong answers.
            </p>
          </>
        )}
      </section>
      {value?.preview && <Preview key={way} {...value.preview} />}
    </div>
  );
}

const screens = { "": "Relata: complete an analogy", family: "Relata: the family lab" };

function OtherScreens() {
  return (
    <details>
      <summary>Frame the completion screen or the family lab</summary>
      {isHosted() ? (
        <div class="columns">
          {Object.entries(screens).map(([path, title]) => (
            <CopyBox
              key={path}
              label={`frame code for ${path ? "the family lab" : "completion"}`}
              text={frameSnippet(siteUrl(`#/${path}?embed=1`), title, 900)}
            />
          ))}
        </div>
      ) : (
        <p>Frames need a hosted copy of Relata, and this one runs on your computer.</p>
      )}
    </details>
  );
}

export function Share() {
  const set = draft.value;
  const problems = problemsOf(set);
  const warnings = [listProblems(problems), ...unfinished(set.puzzles)].filter(Boolean);
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warn">
          {warnings.join(" ")} <a href="#/puzzles?view=make">Work on the set</a>
        </Notice>
      )}
      {problems.length === 0 && <Ways set={set} />}
      <OtherScreens />
    </>
  );
}
