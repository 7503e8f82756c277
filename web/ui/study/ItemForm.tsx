// Adds or edits one row of the item table.

import { useState } from "preact/hooks";
import { cellsOfItem, itemsOfRow } from "../../study/import-items.ts";
import { asTemplate } from "../../study/sentence.ts";
import { itemText, type Study, type StudyItem } from "../../study/study.ts";
import { type KindName, kindOf, kinds } from "../../study/trials/index.ts";
import { roles } from "../../tables/items.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { RelationPicker } from "../shared/RelationPicker.tsx";
import { SelectField, TextField } from "./fields.tsx";
import { relations, sentenceOf } from "./relations.ts";
import { templateOf } from "./sentences.ts";

type Cells = Record<string, string>;

interface Props {
  kind: "relation" | "analogy";
  wording: Study["wording"];
  /** The item being edited, if any. */
  item?: StudyItem;
  /** May throw, to refuse them. */
  onDone(items: StudyItem[]): void;
}

const roleNames = { test: "Test item", practice: "Practice", check: "Attention check" };

/** The words go back to being slots, so that changing a word changes the sentence. */
const cellsOf = (item: StudyItem): Cells => ({
  ...Object.fromEntries(cellsOfItem(item)),
  sentence: asTemplate(item.sentence ?? "", item),
});

/** The filled cells that the kind of trial has a use for. */
function rowOf(cells: Cells, trial: KindName, item?: StudyItem): Map<string, string> {
  const row = new Map(Object.entries(cells).map(([name, cell]) => [name, cell.trim()]));
  const { complete, takesOptions } = kindOf({ kind: trial });
  if (!takesOptions) row.delete("options");
  if (!complete) row.delete("expected");
  // Each word of a statement is the other's answer.
  if (row.get("first") && row.get("second")) row.delete("answer");
  // A statement that is named after a word ends with that word.
  const prompt = item?.prompt;
  if (prompt?.kind === "relation" && row.get("statement") === item?.statement) {
    const cue = row.get(prompt.missing === "first" ? "second" : "first");
    const other = row.get(prompt.missing);
    const changed = cue !== prompt.cue || (other && !item?.answers.includes(other));
    if (changed && item?.statement?.includes(prompt.cue.toLowerCase())) row.delete("statement");
  }
  return new Map([...row].filter(([, cell]) => cell));
}

export function ItemForm({ kind, wording, item, onDone }: Props) {
  const start: Cells =
    kind === "relation" ? { relation: "1a", sentence: sentenceOf("type of") } : {};
  const [cells, setCells] = useState(item ? cellsOf(item) : start);
  const [error, setError] = useState<string>();
  const relation = relations().find(({ code }) => code === cells.relation);
  const change = (changes: Cells) => {
    setCells({ ...cells, ...changes });
    setError(undefined);
  };
  const field = (
    name: string,
    label: string,
    more: { placeholder?: string; hint?: string } = {},
  ) => (
    <TextField
      label={label}
      value={cells[name] ?? ""}
      onChange={(value) => change({ [name]: value })}
      {...more}
    />
  );

  const trial = (cells.trial_kind || (cells.options ? "choice" : "typed")) as KindName;
  const { complete, verdicts, takesOptions } = kindOf({ kind: trial });
  const optionsFirst = Boolean(cells.trial_kind) && takesOptions;
  const answerField = field("answer", "Expected answer", { hint: "Separate alternatives with |" });
  const optionsField = field("options", "Options", { hint: "To choose from, separated with |" });
  function setKind(name: string): void {
    const chosen = kindOf({ kind: name as KindName });
    const options = chosen.takesOptions ? (cells.options ?? "") : "";
    change({
      trial_kind: name === "typed" ? "" : name,
      options,
      expected: chosen.verdicts?.[0] ?? "",
    });
  }

  // The words' fields come in the order of the sentence.
  const converse = /\{second\}.*(\{first\}|___)|___.*\{first\}/.test(
    cells.sentence?.toLowerCase() ?? "",
  );
  const words = ["first", "second"].map((name, index) =>
    field(name, `Word for {${name}}`, {
      placeholder: relation && `like ${relation.example[index]}`,
    }),
  );

  let items: StudyItem[] = [];
  let fault = "";
  try {
    items = itemsOfRow({ line: 0, cells: rowOf(cells, trial, item) }, sentenceOf);
  } catch (problem) {
    fault = (problem as Error).message;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (fault) {
      setError(`This item is not complete: ${fault.replace(/\.?$/, ".")}`);
      return;
    }
    try {
      onDone(items);
    } catch (refusal) {
      setError((refusal as Error).message);
      return;
    }
    const {
      relation = "",
      sentence = "",
      role = "",
      category = "",
      trial_kind = "",
      expected = "",
    } = cells;
    setCells({
      relation,
      sentence: sentence.includes("{") ? sentence : "",
      role,
      category,
      trial_kind,
      expected,
    });
    (event.currentTarget as HTMLFormElement).querySelector("input")?.focus();
  }

  return (
    <form class="stack" onSubmit={submit}>
      <SelectField label="Kind of trial" value={trial} onChange={setKind}>
        {kinds.map(({ name, label }) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </SelectField>
      {kind === "relation" ? (
        <>
          <RelationPicker
            relations={relations()}
            value={relation && { relation, converse }}
            placeholder={cells.relation}
            onPick={(picked) =>
              change({ relation: picked.relation.code, sentence: templateOf(picked) })
            }
          />
          <div class="study-fields">{converse ? words.toReversed() : words}</div>
          {field("sentence", "Sentence", {
            hint: complete
              ? "Give both words."
              : takesOptions
                ? "Leave out the word that is to be chosen."
                : "Give both words for a statement’s two problems, or leave one out for a single problem.",
          })}
        </>
      ) : (
        <div class="study-fields">
          {field("a", "A", { placeholder: "like sedan" })}
          {field("b", "is to B", { placeholder: "like car" })}
          {field("c", complete ? "as C" : "as C is to ___", { placeholder: "like robin" })}
          {complete && field("answer", "is to D", { placeholder: "like bird" })}
        </div>
      )}
      {optionsFirst && (
        <div class="study-fields">
          {optionsField}
          {answerField}
        </div>
      )}
      {verdicts && (
        <SelectField
          label="Right answer"
          value={cells.expected ?? ""}
          onChange={(expected) => change({ expected })}
        >
          {verdicts.map((verdict) => (
            <option key={verdict}>{verdict}</option>
          ))}
        </SelectField>
      )}
      <details open={Boolean(item)}>
        <summary>Expected answer, role and more</summary>
        <div class="study-fields">
          {!complete && !optionsFirst && answerField}
          {complete &&
            !verdicts &&
            field("expected", "Expected points", { hint: "For a check, such as 6|7" })}
          <SelectField
            label="Role"
            value={cells.role || "test"}
            onChange={(role) => change({ role })}
          >
            {roles.map((role) => (
              <option key={role} value={role}>
                {roleNames[role]}
              </option>
            ))}
          </SelectField>
          {field("category", "Category")}
          {!cells.trial_kind && optionsField}
          {field("statement", "Statement", { hint: "Nobody sees two items that share one" })}
          {kind === "analogy" &&
            field("sentence", "Own sentence", {
              hint: "With {a}, {b}, {c}, and ___ for the blank",
            })}
        </div>
      </details>
      {items.length > 0 && (
        <ul class="study-sample" aria-label="As participants will see it">
          {items.map((each, index) => (
            <li key={index}>{itemText(each, wording)}</li>
          ))}
        </ul>
      )}
      {error && <ErrorNotice error={error} />}
      <div class="row">
        <button type="submit" class="primary">
          {item ? "Save item" : "Add"}
        </button>
      </div>
    </form>
  );
}
