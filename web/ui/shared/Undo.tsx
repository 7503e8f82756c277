import type { Step } from "../../storage/stored-work.ts";
import { Notice } from "./Notice.tsx";

interface Props {
  steps: Step[];
  onUndo(step: Step): void;
}

/** Offers to take back the last change that discarded something, and any work that was set aside. */
export function Undo({ steps, onUndo }: Props) {
  const last = steps.at(-1);
  if (!last) return null;
  const setAside = steps.slice(0, -1).filter(({ whole }) => whole);
  const offer = (step: Step, label: string) => (
    <>
      {step.what}{" "}
      <button type="button" onClick={() => onUndo(step)}>
        {label}
      </button>
    </>
  );
  return (
    <Notice>
      {offer(last, "Undo")}
      {setAside.length > 0 && (
        <details>
          <summary>Earlier work</summary>
          {setAside.reverse().map((step) => (
            <p key={step}>{offer(step, "Bring back")}</p>
          ))}
        </details>
      )}
    </Notice>
  );
}
