// Says whose vectors and relations give the answers. A question's address names those that it
// needs, so that the same address elsewhere does not pass off other answers as the same.

import { useEffect, useRef } from "preact/hooks";
import { nameKey } from "../text/normalise.ts";
import { Notice } from "./shared/Notice.tsx";
import { address, setParams } from "./shared/url.ts";
import { inAnalogies, taughtNames, userPackName } from "./shared/user-data-keys.ts";

/** The screens whose address is a question to the engine. */
export const asksEngine = (path: string): boolean => path === "" || path === "map";

const markNames = ["vectors", "taught"] as const;
const mostNamed = 3;

/** The taught relations that bear on the question in the address. */
function taughtInUse(path: string, params: URLSearchParams): string | undefined {
  const asked = nameKey(params.get("relation") ?? "");
  const isAnalogy = path === "map" || params.has("a");
  const names = (taughtNames.value ?? [])
    .filter(({ name, converse }) =>
      isAnalogy ? inAnalogies.value : asked && [name, converse].map(nameKey).includes(asked),
    )
    .map(({ name }) => name);
  const more = names.length > mostNamed ? ` and ${names.length - mostNamed} more` : "";
  return names.slice(0, mostNamed).join(", ") + more || undefined;
}

export function UserDataNotice() {
  const { path, params } = address.value;
  const here = { vectors: userPackName.value ?? undefined, taught: taughtInUse(path, params) };
  const question = JSON.stringify(
    [...params].filter(([name]) => ![...markNames, "embed"].includes(name)),
  );
  const isMarked = asksEngine(path) && question !== "[]" && taughtNames.value !== undefined;
  const differing = markNames.filter(
    (name) => isMarked && (params.get(name) ?? undefined) !== here[name],
  );
  const lacking = differing.filter((name) => params.has(name));

  const marks = JSON.stringify([path, ...markNames.map((name) => params.get(name))]);
  const last = useRef({ marks, question });
  useEffect(() => {
    // A question that was changed here is this browser's own.
    const changedHere = last.current.marks === marks && last.current.question !== question;
    last.current = { marks, question };
    if (differing.length > 0 && (changedHere || lacking.length === 0)) setParams(here);
  });

  const needs = { vectors: "the vectors", taught: "the taught relation" };
  return (
    <>
      {here.vectors !== undefined && (
        <p class="user-data muted">
          Using your own vectors: <a href="#/teach">{here.vectors}</a>
        </p>
      )}
      {here.taught && (
        <p class="user-data muted">
          Drawing on what you taught: <a href="#/teach">{here.taught}</a>
        </p>
      )}
      {lacking.length > 0 && (
        <Notice tone="warn">
          This link was made with{" "}
          {lacking.map((name) => `${needs[name]} “${params.get(name)}”`).join(" and ")}, which this
          browser is not using, so its answers will differ. <a href="#/teach">Add your own data</a>
        </Notice>
      )}
    </>
  );
}
