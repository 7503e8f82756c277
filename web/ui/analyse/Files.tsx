import type { Summary } from "../../analysis/analysis.ts";
import { counted } from "../../tables/reading.ts";
import { Notice } from "../shared/Notice.tsx";
import { Paged } from "./Paged.tsx";
import { chooseColumns, fileOf, removeFile } from "./state.ts";

export function Files({ summary: { files, problems, incomplete } }: { summary: Summary }) {
  const isFew = files.filter(({ read }) => read).length <= 3;
  return (
    <>
      {problems.length > 0 && (
        <Notice tone={incomplete ? "bad" : "info"}>
          <strong>Skipped</strong>
          <Paged entries={problems}>
            {(shown) => (
              <ul class="analyse-plain">
                {shown.map((problem, at) => (
                  <li key={at}>{problem}</li>
                ))}
              </ul>
            )}
          </Paged>
        </Notice>
      )}
      {files.map(({ id, name, unclear }) => {
        const file = unclear && fileOf(name);
        return (
          file && (
            <p key={id}>
              <button type="button" onClick={() => chooseColumns(file, unclear)}>
                Say which column is which in {name}
              </button>
            </p>
          )
        );
      })}
      {isFew &&
        files.map(
          ({ id, name, read }) =>
            read && (
              <p key={id} class="muted analyse-plain">
                <strong>{name}</strong>: {read}
              </p>
            ),
        )}
      <details>
        <summary>{counted(files.length, "file")} added</summary>
        <Paged entries={files}>
          {(shown) => (
            <ul class="analyse-plain">
              {shown.map(({ id, name, holds, read }) => (
                <li key={id} class="row">
                  {name} <span class="muted">{holds}</span>
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`Remove ${name}`}
                    onClick={() => removeFile(id)}
                  >
                    Remove
                  </button>
                  {!isFew && <span class="muted">{read}</span>}
                </li>
              ))}
            </ul>
          )}
        </Paged>
        <button type="button" onClick={() => removeFile()}>
          Remove all and start over
        </button>
      </details>
    </>
  );
}

export function FileKinds() {
  return (
    <dl class="analyse-kinds">
      <div class="card">
        <dt>From a Relata study</dt>
        <dd>
          Response files from any route, singly or zipped. Add the saved study too: it holds the
          expected answers, statements and categories.
        </dd>
      </div>
      <div class="card">
        <dt>From anywhere else</dt>
        <dd>
          Exports of Qualtrics, Google Forms or jsPsych, or a table with{" "}
          <code>a, b, c, response</code>. With <code>d</code>, it may hold <code>rating</code>, or{" "}
          <code>rt</code> and <code>correct</code>.
        </dd>
      </div>
      <div class="card">
        <dt>From a class</dt>
        <dd>
          Students’ puzzle results are read here too, and under Puzzles, in{" "}
          <a href="#/puzzles?view=results">Class results</a>.
        </dd>
      </div>
      <div class="card">
        <dt>If you have them</dt>
        <dd>
          An earlier analysis’s zip, another model’s predictions, and your recruiter’s list of
          participants, to see whose data is missing.
        </dd>
      </div>
    </dl>
  );
}
