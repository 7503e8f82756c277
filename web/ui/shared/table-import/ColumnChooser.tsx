import { useEffect, useState } from "preact/hooks";
import { knownIn } from "../../../tables/header.ts";
import type { NoHeader } from "../../../tables/read.ts";
import { type ColumnMap, isComplete, isList, knownColumns } from "../../../tables/spec.ts";
import { nameKey } from "../../../text/normalise.ts";
import { previewOf } from "./preview.ts";

interface Props {
  unknown: NoHeader;
  name?: string;
  onDone(columns: ColumnMap): void;
  onCancel(): void;
}

const rowsShown = 3;

export function ColumnChooser({ unknown: { spec, rows, found }, name, onDone, onCancel }: Props) {
  const [hasHeader, setHasHeader] = useState(true);
  const [roles, setRoles] = useState(() => knownIn(found, spec).map((column) => column ?? ""));
  const [preview, setPreview] = useState<string[]>([]);
  const body = rows.slice(hasHeader ? 1 : 0).slice(0, rowsShown);
  const isReady = isComplete(spec, roles);
  const titleOf = (at: number) => (hasHeader && found[at]) || `Column ${at + 1}`;

  useEffect(() => {
    let wanted = true;
    const cellsOf = (row: string[]) =>
      Object.fromEntries(
        roles.map((role) => [role, row.filter((_, at) => roles[at] === role).join("|")]),
      );
    Promise.all(isReady ? body.map((row) => previewOf(cellsOf(row))) : []).then(
      (lines) => wanted && setPreview(lines),
    );
    return () => {
      wanted = false;
    };
  }, [roles, hasHeader]);

  // A column that takes a role takes it from the one that had it.
  const choose = (place: number, role: string) =>
    setRoles(
      roles.map((old, at) =>
        at === place ? role : old === role && !isList(spec, role) ? "" : old,
      ),
    );

  function done(): void {
    const keys = found.map(nameKey);
    const isNamed = (at: number) => hasHeader && keys[at] && keys.indexOf(keys[at]) === at;
    onDone(roles.map((role, at) => [role, (isNamed(at) && found[at]) || at + 1]));
  }

  return (
    <>
      <p>Say what the columns of {name ?? "this table"} hold.</p>
      <label>
        <input type="checkbox" checked={hasHeader} onChange={() => setHasHeader(!hasHeader)} /> The
        first row names the columns
      </label>
      <div class="scroll table-import-columns">
        {roles.map((role, at) => (
          <div key={at} class={role ? "taken" : undefined}>
            <label class="field">
              <strong>{titleOf(at)}</strong>
              <select
                aria-label={titleOf(at)}
                value={role}
                onChange={({ currentTarget }) => choose(at, currentTarget.value)}
              >
                <option value="">Not used</option>
                {knownColumns(spec).map((column) => (
                  <option key={column}>{column}</option>
                ))}
              </select>
            </label>
            {body.map((row, line) => (
              <p key={line}>{row[at] || "\u00a0"}</p>
            ))}
          </div>
        ))}
      </div>
      <div class="notice" role="status">
        <strong>{isReady ? "Preview" : "Choose one of these sets"}</strong>
        {(isReady ? preview : spec.required.map((set) => set.join(", "))).map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
      <div class="row">
        <button type="button" class="primary" disabled={!isReady} onClick={done}>
          Import
        </button>
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </>
  );
}
