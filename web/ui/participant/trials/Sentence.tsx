/** A question's text, with its blanks drawn. */
export function Sentence({ text, blank }: { text: string; blank: string }) {
  const [start, ...rest] = text.split("___");
  return (
    <>
      {start}
      {rest.map((part, index) => (
        <span key={index}>
          <span class="relata-blank" role="img" aria-label={blank} />
          {part}
        </span>
      ))}
    </>
  );
}

/** "a : b :: c : d" as its two pairs. Any other text is one part. */
export const partsOf = (text: string): string[] => text.split(/ :: (.*)/s, 2);
