import type { ComponentChildren } from "preact";

interface Props {
  tone?: "info" | "good" | "warn" | "bad";
  children: ComponentChildren;
}

/** A message that screen readers announce when it appears. */
export function Notice({ tone = "info", children }: Props) {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  return (
    <Notice tone="bad">
      {error instanceof Error ? error.message : String(error)}{" "}
      {onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </Notice>
  );
}
