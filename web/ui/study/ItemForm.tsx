// Adds or edits one row of the item table.

import { useState } from "preact/hooks";
import { cellsOfItem, itemsOfRow } from "../../study/import-items.ts";
import { withSlots } from "../../study/sentence.ts";
import { itemText, type Study, type StudyItem } from "../../study/study.ts";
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
  onDone(items: StudyItem[]): void;
}

const roleNames = { test: "Test item", practice: "Practice", check: "Attention check" };

/** The words go back to being slots, so that changing a word changes the sentence. */
const cellsOf = (item: StudyItem): Cells => ({
  ...Object.fromEntries(cellsOfItem(item)),
  sentence: withSlots(item.sentence ?? "", item),
});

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

  // The words' fields come in the order of the sentence.
  const converse = /\{second\}.*(\{first\}|___)|___.*\{first\}/.test(cells.sentence ?? "");
  const words = ["first", "second"].map((name, index) =>
    field(name, `Word for {${name}}`, {
      placeholder: relation && `like ${relation.example[index]}`,
    }),
  );

  let items: StudyItem[] = [];
  let fault = "";
  try {
    const filled = Object.entries(cells).flatMap(([name, cell]) =>
      cell.trim() ? [[name, cell.trim()] as const] : [],
    );
    items = itemsOfRow({ line: 0, cells: new Map(filled) }, sentenceOf);
  } catch (problem) {
    fault = (problem as Error).message;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (fault) {
      setError(`This item is not complete: ${fault.replace(/\.?$/, ".")}`);
      return;
    }
    onDone(items);
    const { relation = "", sentence = "", role = "", category = "" } = cells;
    setCells({ relation, sentence: sentence.includes("{") ? sentence : "", role, category });
    (event.currentTarget as HTMLFormElement).querySelector("input")?.focus();
  }

  return (
    <form class="stack" onSubmit={submit}>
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
            hint: "Give both words for a statement’s two problems, or leave one out for a single problem.",
          })}
        </>
      ) : (
        <div class="study-fields">
          {field("a", "A", { placeholder: "like sedan" })}
          {field("b", "is to B", { placeholder: "like car" })}
          {field("c", "as C is to ___", { placeholder: "like robin" })}
        </div>
      )}
      <details open={Boolean(item)}>
        <summary>Expected answer, role and more</summary>
        <div class="study-fields">
          {field("answer", "Expected answer", { hint: "Separate alternatives with |" })}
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
          {field("options", "Options", { hint: "To choose from, separated with |" })}
          {field("statement", "Statement", { hint: "Nobody sees two items that share one" })}
          {kind === "analogy" &&
            field("sentence", "Own sentence", { hint: "With ___ for the blank" })}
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
