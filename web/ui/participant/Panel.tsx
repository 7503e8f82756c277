import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  onSubmit?(fields: FormData): void;
  children?: ComponentChildren;
}

/** One screen of the study. Its heading takes the focus, so a screen reader starts there. */
export function Panel({ title, onSubmit, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [title]);
  return (
    <form
      class="card stack"
      autocomplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit?.(new FormData(event.currentTarget));
      }}
    >
      <h1 ref={heading} tabIndex={-1} dir="auto">
        {title}
      </h1>
      {children}
    </form>
  );
}

/** Plain text, in which a blank line starts a paragraph. */
export function Passage({ text }: { text: string }) {
  return (
    <>
      {text.split(/\n\s*\n/).map(
        (paragraph, index) =>
          paragraph && (
            <p key={index} class="part-passage" dir="auto">
              {paragraph}
            </p>
          ),
      )}
    </>
  );
}

export function Buttons({ submit, children }: { submit?: string; children?: ComponentChildren }) {
  return (
    <div class="relata-buttons">
      {submit && (
        <button type="submit" class="primary">
          {submit}
        </button>
      )}
      {children}
    </div>
  );
}
