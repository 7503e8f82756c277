import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { exampleOf, phraseOf } from "../../engine/asking/sentences.ts";
import type { Directed, RelationInfo } from "../../engine/types.ts";
import { keepOnScreen, useCombobox } from "./combobox.ts";
import { searchRelations } from "./relation-search.ts";

interface Props {
  /** From `engine.info()`. */
  relations: RelationInfo[];
  value?: Directed;
  onPick(value: Directed): void;
  label?: string;
  /** Shown while there is no value. */
  placeholder?: string;
}

interface SearchProps extends Props {
  /** The key that opened the search, if it was a letter. */
  typed: string;
  onClose(): void;
}

function Search({ relations, value, typed, onPick, onClose }: SearchProps) {
  const [text, setText] = useState(typed);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus({ preventScroll: true }), []);
  const groups = searchRelations(relations, text);
  const listed = groups.flatMap(([, members]) => members);
  const chosen = listed.findIndex(
    (each) => each.relation.code === value?.relation.code && phraseOf(each) === phraseOf(value),
  );
  const box = useCombobox({
    count: listed.length,
    contents: text,
    start: text ? 0 : Math.max(chosen, 0),
    onPick: (index) => onPick(listed[index] as Directed),
    onClose,
  });
  return (
    <>
      <input
        {...box.input}
        ref={input}
        aria-label="Search relations"
        placeholder="Search: part, opposite, capital…"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {/* biome-ignore lint/a11y/useAriaPropsSupportedByRole: box.list gives the role */}
      <div {...box.list} aria-label="Relations">
        {groups.map(([category, members]) => (
          // biome-ignore lint/a11y/useSemanticElements: a listbox groups its options by this role
          <div key={category} role="group" aria-label={category}>
            <div class="popup-heading" aria-hidden="true">
              {category}
            </div>
            {members.map((each) => (
              <div key={each.relation.code + each.converse} {...box.option(listed.indexOf(each))}>
                {phraseOf(each)} <small>{exampleOf(each).join(" → ")}</small>
              </div>
            ))}
          </div>
        ))}
      </div>
      <p class="muted" role="status">
        {listed.length === 0 && "No relation matches. Try another word."}
      </p>
    </>
  );
}

/** A button that shows a relation's phrase and opens a searchable list of all of them. */
export function RelationPicker(props: Props) {
  const { relations, value, onPick, label = "Relation", placeholder = "Choose a relation" } = props;
  const [typed, setTyped] = useState<string>();
  const button = useRef<HTMLButtonElement>(null);
  const open = typed !== undefined;
  const text = value ? phraseOf(value) : placeholder;

  function close(): void {
    button.current?.focus();
    setTyped(undefined);
  }
  function openOnKey(event: KeyboardEvent): void {
    const letter = /^[\p{L}\p{N}]$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (!letter && event.key !== "ArrowDown") return;
    event.preventDefault();
    setTyped(letter ? event.key : "");
  }

  return (
    <div
      class="relation-picker"
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) setTyped(undefined);
      }}
    >
      <button
        type="button"
        ref={button}
        aria-label={`${label}: ${text}`}
        aria-haspopup="dialog"
        aria-expanded={open}
        disabled={relations.length === 0}
        // Safari does not focus a clicked button, so the list would close and open again.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => (open ? close() : setTyped(""))}
        onKeyDown={openOnKey}
      >
        {text}
      </button>
      {open && (
        <div class="popup" role="dialog" aria-label="Choose a relation" ref={keepOnScreen}>
          <Search
            {...props}
            typed={typed}
            onClose={close}
            onPick={(picked) => {
              close();
              onPick(picked);
            }}
          />
        </div>
      )}
    </div>
  );
}
