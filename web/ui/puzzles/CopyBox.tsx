import { useRef, useState } from "preact/hooks";

/** Text to paste elsewhere. Where the clipboard is forbidden, the button selects the text. */
export function CopyBox({ label, text }: { label: string; text: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [said, setSaid] = useState({ text: "", message: "" });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setSaid({ text, message: "Copied." });
    } catch {
      box.current?.focus();
      setSaid({ text, message: "Selected. Copy it with Ctrl+C or ⌘C." });
    }
  }
  return (
    <div class="puzzles-copy">
      <textarea
        ref={box}
        aria-label={`The ${label}`}
        readOnly
        rows={2}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p class="row">
        <button type="button" onClick={copy}>
          Copy {label}
        </button>
        <span class="muted" role="status">
          {said.text === text && said.message}
        </span>
      </p>
    </div>
  );
}
