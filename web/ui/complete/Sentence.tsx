// The question as a sentence with blanks to type in, and one that the model fills.

import type { Directed, RelationInfo } from "../../engine/types.ts";
import { RelationPicker } from "../shared/RelationPicker.tsx";
import { WordInput } from "../shared/WordInput.tsx";
import { respelled } from "./Problem.tsx";
import { relationFields } from "./posed.ts";
import { type Field, type State, setQuestion } from "./state.ts";

export interface Blank {
  text?: string;
  unsure?: boolean;
  /** The text answers an earlier question. */
  stale: boolean;
}

interface Props {
  state: State;
  relations: RelationInfo[];
  directed?: Directed;
  blank: Blank;
  /** The typed word that the vocabulary lacks. */
  unknown?: string;
}

export function Sentence({ state, relations, directed, blank, unknown }: Props) {
  const { mode, fields, settings } = state;
  const word = (name: Field, label: string) => (
    <WordInput
      key={name}
      label={label}
      placeholder="word"
      value={fields[name] ?? ""}
      invalid={
        unknown !== undefined && respelled(fields[name] ?? "", unknown, "") !== (fields[name] ?? "")
      }
      unfiltered={settings.unfiltered}
      onInput={(value) => setQuestion({ ...fields, [name]: value })}
    />
  );
  const answer = (
    <span key="answer" class="complete-blank" data-unsure={blank.unsure} aria-busy={blank.stale}>
      <span key={blank.text}>{blank.text ?? "?"}</span>
    </span>
  );

  if (mode === "related") {
    return (
      <div class="complete-sentence">
        {[word("first", "First word"), answer, word("second", "Second word")]}
      </div>
    );
  }
  if (mode === "analogy") {
    return (
      <div class="complete-sentence">
        <span class="complete-clause">
          {word("a", "Word A")} <i>is to</i> {word("b", "Word B")}
        </span>
        <i>as</i>
        <span class="complete-clause">
          {word("c", "Word C")} <i>is to</i> {answer}
        </span>
      </div>
    );
  }

  const reverse = fields.reverse === "1";
  const parts = [
    word("word", "Word"),
    <RelationPicker
      key="relation"
      relations={relations}
      value={directed}
      placeholder={relations.length > 0 ? "choose a relation" : "…"}
      onPick={(picked) => setQuestion({ ...fields, ...relationFields(picked) }, true)}
    />,
    answer,
  ];
  // The answer becomes the given word, so that the sentence stays sensible.
  const turn = () => {
    const given = (!blank.stale && blank.text) || fields.word;
    setQuestion({ ...fields, word: given, reverse: reverse ? "" : "1" }, true);
  };
  return (
    <div class="complete-sentence">
      {reverse ? parts.reverse() : parts}
      <button
        type="button"
        class="complete-turn quiet"
        title="Ask for the other word"
        aria-label="Ask for the other word"
        onClick={turn}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4" />
        </svg>
      </button>
    </div>
  );
}
