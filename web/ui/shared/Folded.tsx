import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { ErrorNotice } from "./Notice.tsx";
import { useJob } from "./use-job.ts";

interface Props<Inner> {
  title: string;
  load(): Promise<{ default: ComponentType<Inner> }>;
  props: Inner;
}

/** A card whose content is neither fetched nor run until it is first opened. */
export function Folded<Inner extends object>({ title, load, props }: Props<Inner>) {
  const [opened, setOpened] = useState<true>();
  const { value, error, retry } = useJob(opened, load);
  return (
    <details class="card stack" onToggle={() => setOpened(true)}>
      <summary>{title}</summary>
      {value && <value.default {...props} />}
      {error !== undefined && (
        <ErrorNotice error="This part could not be loaded." onRetry={retry} />
      )}
    </details>
  );
}
