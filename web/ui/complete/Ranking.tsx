interface Props {
  label: string;
  /** `share` is the bar's length, from 0 to 1. */
  entries: { text: string; score: string; share: number }[];
  /** Given when picking an entry selects it. */
  selected?: number;
  onPick(index: number): void;
}

/** A ranked list with a bar behind each entry. */
export function Ranking({ label, entries, selected, onPick }: Props) {
  return (
    <ol class="complete-ranking" aria-label={label}>
      {entries.map(({ text, score, share }, index) => (
        <li key={index}>
          <button
            type="button"
            aria-pressed={selected === undefined ? undefined : index === selected}
            onClick={() => onPick(index)}
          >
            <span class="complete-entry">{text}</span>
            <span class="complete-bar">
              <span style={{ width: `${100 * Math.min(Math.max(share, 0), 1)}%` }} />
            </span>{" "}
            <span class="complete-score">{score}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
