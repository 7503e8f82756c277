import { useMemo, useState } from "preact/hooks";
import { withForms } from "../../puzzle/engine-help/forms.ts";
import { withModel } from "../../puzzle/engine-help/model.ts";
import { frameSnippet } from "../../puzzle/frame.ts";
import { listProblems, problemsOf } from "../../puzzle/problems.ts";
import type { PuzzleSet } from "../../puzzle/set.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { isHosted } from "../shared/url.ts";
import { useJob } from "../shared/use-job.ts";
import { Chips } from "./Chips.tsx";
import { CopyBox } from "./CopyBox.tsx";
import { changeDetails, draft } from "./draft.ts";
import { unfinished } from "./form.ts";
import { Preview } from "./Preview.tsx";
import { sharingNames, sharingOptions, siteUrl } from "./sharing-options.tsx";
import { solver } from "./sources.ts";

function PassMark({ percent }: { percent?: number }) {
  return (
    <label class="field">
      Pass mark, in per cent (optional)
      <input
        type="number"
        min={0}
        max={100}
        value={percent ?? ""}
        onInput={({ currentTarget: { value } }) =>
          changeDetails({
            passMark: value ? Math.min(Math.max(Math.round(Number(value)), 0), 100) : undefined,
          })
        }
      />
    </label>
  );
}

function Sharing({ set }: { set: PuzzleSet }) {
  const [option, setOption] = useState<keyof typeof sharingOptions>(isHosted() ? "url" : "html");
  const [contest, setContest] = useState(true);
  const isPlayed = option !== "paper" && option !== "quiz";
  const request = useMemo(() => [set, option, contest], [set, option, contest]);
  const { value, error, retry } = useJob(request, async () => {
    // Without the pack, the safe forms count, as the set's list then shows.
    const settled = await withForms(solver, set).catch(() => set);
    return sharingOptions[option](contest && isPlayed ? await withModel(solver, settled) : settled);
  });
  return (
    <div class="columns puzzles-author">
      <section class="card stack" aria-labelledby="puzzles-share">
        <h2 id="puzzles-share">Put it in front of students</h2>
        <Chips label="Way to share" choices={sharingNames} value={option} onPick={setOption} />
        {option === "scorm" && <PassMark percent={set.passMark} />}
        {value?.steps}
        {error !== undefined && <ErrorNotice error={error} onRetry={retry} />}
        {!value && !error && <progress aria-label="Asking the model" />}
        {isPlayed && (
          <>
            <label>
              <input type="checkbox" checked={contest} onChange={() => setContest(!contest)} />{" "}
              Students play against the model
            </label>
            <Notice>
              The keys can be read in any student’s browser, so these suit practice and not exams.
              For an exam, share a quiz.
            </Notice>
            <p class="muted">
              At the end students can save a result file. Drop the class’s files into{" "}
              <a href="#/puzzles?view=results">Class results</a> to see scores and common wrong
              answers.
            </p>
          </>
        )}
      </section>
      {value?.preview && <Preview key={option} {...value.preview} />}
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
      {problems.length === 0 && <Sharing set={set} />}
      <OtherScreens />
    </>
  );
}
