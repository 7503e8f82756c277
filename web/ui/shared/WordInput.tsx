import { useEffect, useState } from "preact/hooks";
import { keepOnScreen, useCombobox } from "./combobox.ts";
import { engine } from "./engine.ts";

interface Props {
  /** The accessible name. */
  label: string;
  value: string;
  onInput(value: string): void;
  placeholder?: string;
  invalid?: boolean;
  /** Lets slurs and obscenities be suggested. */
  unfiltered?: boolean;
}

/** A text input that suggests words of the vocabulary while the user types. */
export function WordInput({ label, value, onInput, placeholder, invalid, unfiltered }: Props) {
  const [typing, setTyping] = useState(false);
  const [found, setFound] = useState<string[]>([]);
  const prefix = typing ? value.trim() : "";
  useEffect(() => {
    // One letter says little, and would fetch the spellings of thousands of words.
    if (prefix.length < 2) return setFound([]);
    let current = true;
    engine()
      .then((remote) => remote.suggest(prefix, { limit: 6, unfiltered }))
      // The screen reports a failed download when it asks its question.
      .catch(() => [])
      .then((words) => current && setFound(words));
    return () => {
      current = false;
    };
  }, [prefix, unfiltered]);

  const words = prefix ? found.filter((word) => word !== prefix) : [];
  const box = useCombobox({
    count: words.length,
    contents: `${prefix}\n${words}`,
    start: -1,
    onClose: () => setTyping(false),
    onPick(index) {
      setTyping(false);
      onInput(words[index] ?? value);
    },
  });

  return (
    <span class="word-input" data-text={value || placeholder}>
      <input
        {...box.input}
        aria-label={label}
        aria-invalid={invalid}
        value={value}
        placeholder={placeholder}
        maxLength={80}
        onBlur={() => setTyping(false)}
        onInput={({ currentTarget }) => {
          setTyping(true);
          onInput(currentTarget.value);
        }}
      />
      {/* biome-ignore lint/a11y/useAriaPropsSupportedByRole: box.list gives the role */}
      <span {...box.list} class="popup" aria-label="Suggestions" ref={(list) => keepOnScreen(list)}>
        {words.map((word, index) => (
          <span key={word} {...box.option(index)}>
            {word}
          </span>
        ))}
      </span>
    </span>
  );
}
