// Pairs that are related as the answered one is, from near to far.

import { useMemo, useState } from "preact/hooks";
import { distances } from "../../engine/stimuli/types.ts";
import type { Pair } from "../../engine/types.ts";
import { engine } from "../shared/engine.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { useJob } from "../shared/use-job.ts";
import "./stimuli.css";

export default function Analogues({ pair, unfiltered }: { pair: Pair; unfiltered: boolean }) {
  const [step, setStep] = useState(distances.length - 1);
  const distance = distances[step];
  const request = useMemo(
    () => ({ distance, top: 12, unfiltered }),
    [...pair, distance, unfiltered],
  );
  const { latest, error, pending, retry } = useJob(request, async () =>
    (await engine()).analogues(pair, request),
  );
  const [a, b] = pair;
  return (
    <div class="stack" aria-busy={pending}>
      <label class="row">
        Near
        <input
          type="range"
          aria-label="Distance"
          aria-valuetext={distance}
          max={distances.length - 1}
          value={step}
          onInput={({ currentTarget }) => setStep(currentTarget.valueAsNumber)}
        />
        Far
      </label>
      {error !== undefined && <ErrorNotice error={error} onRetry={retry} />}
      {pending && !latest && <progress aria-label="Finding analogues" />}
      {latest?.pairs.length === 0 && (
        <Notice>{latest.notice ?? "No pair at this distance fits."}</Notice>
      )}
      <ul class="stimuli-pairs" aria-label={`Pairs like ${a} : ${b}`}>
        {latest?.pairs.map(({ first, second }) => (
          <li key={first}>
            <a
              href={`#/?${new URLSearchParams({ a, b, c: first })}`}
              onClick={() => scrollTo(0, 0)}
            >
              {first} : {second}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
