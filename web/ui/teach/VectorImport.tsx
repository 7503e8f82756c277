import { useRef, useState } from "preact/hooks";
import { decodeText } from "../../tables/read.ts";
import { bytesOf, FileDrop } from "../shared/FileDrop.tsx";
import { importPack, importVectors, job, outcome } from "./importing.ts";
import type { Picked } from "./pack-worker.ts";

function FolderInput({ label, onPick }: { label: string; onPick(files?: Picked): void }) {
  return (
    <label class="field">
      {label}
      <input
        type="file"
        ref={(input) => input?.setAttribute("webkitdirectory", "")}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          const path = (file: File) => file.webkitRelativePath.replace(/^[^/]*\//, "");
          onPick(files.length > 0 ? new Map(files.map((file) => [path(file), file])) : undefined);
        }}
      />
    </label>
  );
}

/** The file picker and its options. */
export function VectorImport() {
  const form = useRef<HTMLFormElement>(null);
  const details = useRef<HTMLDetailsElement>(null);
  const [semeval, setSemeval] = useState<Picked>();

  async function start(files: File[]): Promise<void> {
    // Embedding Projector's file of words is the smaller of its two.
    const [file, words, extra] = files.toSorted((x, y) => y.size - x.size);
    if (extra) throw new Error("Choose one file of vectors, or Embedding Projector’s two.");
    if (!file || !form.current || !details.current) return;
    if (!form.current.checkValidity()) details.current.open = true;
    if (!form.current.reportValidity()) return;
    const fields = new FormData(form.current);
    const options = {
      labels: words && decodeText(await bytesOf(words)),
      limit: Number(fields.get("limit")),
      skipPhrases: fields.has("skipPhrases"),
      fullPrecision: fields.has("fullPrecision"),
    };
    importVectors(file, options, semeval);
  }

  return (
    <form ref={form} onSubmit={(event) => event.preventDefault()}>
      <fieldset class="stack" disabled={job.value !== undefined}>
        <legend class="visually-hidden">Import vectors</legend>
        <FileDrop
          label="Use your own vectors"
          multiple
          onFiles={(files) => start(files).catch((error) => (outcome.value = { error }))}
        />
        <p class="muted">
          word2vec, GloVe, fastText .vec or Numberbatch, gzipped or not, or Embedding Projector’s
          two files together. The bundled relations and yours are learned again on them.
        </p>
        <details ref={details}>
          <summary>Options, to set before choosing the file</summary>
          <div class="stack">
            <label class="field">
              Keep only the first words
              <input name="limit" type="number" min={1} max={4_000_000} placeholder="all" />
            </label>
            <label>
              <input name="skipPhrases" type="checkbox" /> Leave out phrases, such as New_York
            </label>
            <label>
              <input name="fullPrecision" type="checkbox" /> Full precision (about 8 times the size)
            </label>
            <FolderInput
              label="Also learn SemEval's relations, from a folder"
              onPick={setSemeval}
            />
            <FolderInput
              label="Or open a pack folder from the command line"
              onPick={(files) => files && importPack(files)}
            />
          </div>
        </details>
      </fieldset>
    </form>
  );
}
