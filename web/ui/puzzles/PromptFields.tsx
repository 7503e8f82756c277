import { phraseOf } from "../../engine/asking/sentences.ts";
import { type Puzzle, setLimits } from "../../puzzle/set.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { RelationPicker } from "../shared/RelationPicker.tsx";
import { useJob } from "../shared/use-job.ts";
import { solver } from "./sources.ts";

interface TextProps {
  label: string;
  value?: string;
  placeholder?: string;
  limit?: number;
  onInput(value: string): void;
}

export function Text({
  label,
  value = "",
  placeholder,
  limit = setLimits.word,
  onInput,
}: TextProps) {
  return (
    <label class="field">
      {label}
      <input
        value={value}
        placeholder={placeholder}
        maxLength={limit}
        autocapitalize="none"
        autocomplete="off"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

interface Props {
  puzzle: Puzzle;
  onEdit(changes: Partial<Puzzle>): void;
}

function RelationFields({ puzzle: { prompt, link }, onEdit }: Props) {
  const { value: info, error, retry } = useJob("info", solver.info);
  if (prompt.kind !== "relation") return null;
  return (
    <>
      <Text
        label="Word"
        value={prompt.cue}
        placeholder="robin"
        onInput={(cue) => onEdit({ prompt: { ...prompt, cue } })}
      />
      <RelationPicker
        relations={info?.relations ?? []}
        placeholder={link}
        onPick={(picked) =>
          onEdit({
            prompt: {
              ...prompt,
              relation: picked.relation.code,
              missing: picked.converse ? "first" : "second",
            },
            link: phraseOf(picked),
          })
        }
      />
      {error !== undefined && <ErrorNotice error={error} onRetry={retry} />}
    </>
  );
}

export function PromptFields({ puzzle, onEdit }: Props) {
  const { prompt } = puzzle;
  if (prompt.kind === "relation") return <RelationFields puzzle={puzzle} onEdit={onEdit} />;
  const word = (name: string, value: string, placeholder: string) => (
    <Text
      label={`Word ${name.toUpperCase()}`}
      value={value}
      placeholder={placeholder}
      onInput={(text) => onEdit({ prompt: { ...prompt, [name]: text } })}
    />
  );
  return (
    <div class="puzzles-fields">
      {word("a", prompt.a, "sedan")}
      {word("b", prompt.b, "car")}
      {prompt.kind === "analogy" && word("c", prompt.c, "robin")}
    </div>
  );
}
