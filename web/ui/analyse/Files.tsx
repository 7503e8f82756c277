import { counted, type Summary } from "../../analysis/choices.ts";
import { Notice } from "../shared/Notice.tsx";
import { Paged } from "./Paged.tsx";
import { removeFile } from "./state.ts";

export function Files({ summary: { files, problems } }: { summary: Summary }) {
  return (
    <>
      {problems.length > 0 && (
        <Notice tone="bad">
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
      <details>
        <summary>{counted(files.length, "file")} added</summary>
        <Paged entries={files}>
          {(shown) => (
            <ul class="analyse-plain">
              {shown.map(({ id, name, holds }) => (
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
          A CSV or Excel table with the columns <code>a, b, c, response</code> or{" "}
          <code>relation, first, second, response</code>, or counts in Peterson et al.’s wide form.
        </dd>
      </div>
      <div class="card">
        <dt>If you have them</dt>
        <dd>
          Another model’s predictions file, the merges from an earlier analysis, and your
          recruiter’s list of participants, to see whose data is missing.
        </dd>
      </div>
    </dl>
  );
}
