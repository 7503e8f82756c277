import { useState } from "preact/hooks";
import {
  type BankEntry,
  categoriesOf,
  drawRound,
  filterBank,
  levels,
  roundSize,
} from "../../puzzle/bank.ts";
import { keyOf, type Puzzle, questionText } from "../../puzzle/set.ts";
import { randomId, seedOf } from "../../statistics/random.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { Filter } from "./Chips.tsx";
import { add, changePuzzles, draft } from "./draft.ts";
import { PuzzleLine } from "./PuzzleList.tsx";

export function BankPicker({ bank }: { bank: BankEntry[] }) {
  const [level, setLevel] = useState("");
  const [category, setCategory] = useState("");
  const [search, setSearch] = useState("");
  const [error, setError] = useState<unknown>();
  const { puzzles } = draft.value;
  const taken = new Set(puzzles.map(questionText));
  const found = filterBank(bank, { level, category }).filter(({ puzzle }) =>
    `${questionText(puzzle)} ${keyOf(puzzle)}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const unused = found.filter(({ puzzle }) => !taken.has(questionText(puzzle)));

  function take(picked: Puzzle[]): void {
    try {
      add(picked);
      setError(undefined);
    } catch (failure) {
      setError(failure);
    }
  }
  function toggle(puzzle: Puzzle): void {
    const text = questionText(puzzle);
    const others = (now: Puzzle[]) => now.filter((each) => questionText(each) !== text);
    if (taken.has(text)) changePuzzles(others, `“${text}” was removed.`);
    else take([puzzle]);
  }

  return (
    <>
      <div class="puzzles-fields">
        <Filter label="Level" all="All" choices={levels} value={level} onPick={setLevel} />
        <Filter
          label="Relation"
          all="All"
          choices={categoriesOf(bank)}
          value={category}
          onPick={setCategory}
        />
        <label class="field">
          Search
          <input
            type="search"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        </label>
      </div>
      <div class="row">
        <button
          type="button"
          disabled={unused.length === 0}
          onClick={() => take(drawRound(unused, seedOf(randomId())))}
        >
          Add {Math.min(roundSize, unused.length)} at random
        </button>
        <span class="muted" role="status">
          {found.length} in the bank
        </span>
      </div>
      {error !== undefined && <ErrorNotice error={error} />}
      <ul class="puzzles-bank scroll">
        {found.map(({ id, puzzle, level }) => (
          <li key={id}>
            <label>
              <input
                type="checkbox"
                checked={taken.has(questionText(puzzle))}
                onChange={() => toggle(puzzle)}
              />
              <PuzzleLine puzzle={puzzle} />
              <span class="badge">{level}</span>
            </label>
          </li>
        ))}
      </ul>
    </>
  );
}
