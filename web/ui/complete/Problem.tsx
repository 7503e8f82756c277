import { RelataError } from "../../engine/errors.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";

interface Props {
  error: unknown;
  onRetry(): void;
  onRespell?(wrong: string, right: string): void;
}

export function unknownWord(error: unknown): string | undefined {
  return error instanceof RelataError && error.kind === "unknown-word"
    ? error.details.text
    : undefined;
}

/** The text with one of its words replaced. The whole text may be that word. */
export function respelled(text: string, wrong: string, right: string): string {
  if (text.trim() === wrong) return right;
  return text.replace(/[^\s_-]+/g, (word) => (word === wrong ? right : word));
}

/** An error with its remedy: near spellings for an unknown word, a retry for a failed download. */
export function Problem({ error, onRetry, onRespell }: Props) {
  if (!(error instanceof RelataError) || error.kind === "download") {
    return <ErrorNotice error={error} onRetry={onRetry} />;
  }
  const word = unknownWord(error);
  if (word === undefined || !onRespell) return <ErrorNotice error={error} />;
  const { suggestions = [] } = error.details;
  return (
    <Notice tone="warn">
      <div class="row">
        “{word}” is not in the vocabulary.{suggestions.length > 0 && " Did you mean"}
        {suggestions.map((each) => (
          <button key={each} type="button" class="chip" onClick={() => onRespell(word, each)}>
            {each}
          </button>
        ))}
      </div>
    </Notice>
  );
}

/** Browsers remember a failed import, so only a reload can fetch it again. */
export const Unloaded = () => (
  <ErrorNotice error="The pictures could not be loaded." onRetry={() => location.reload()} />
);
