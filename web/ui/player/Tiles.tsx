import { type Fact, factsOf } from "../../puzzle/help.ts";
import type { Puzzle } from "../../puzzle/set.ts";

/** "" is a blank for the player to fill. */
function Tile({ word, found }: { word: string; found: boolean }) {
  const long = word.length > 13 ? "long" : "";
  if (word) return <span class={`play-tile ${long} ${found ? "found" : ""}`}>{word} </span>;
  return (
    <span class="play-tile blank">
      <span aria-hidden="true">?</span>
      <span class="visually-hidden">what? </span>
    </span>
  );
}

/** The puzzle as rows of "word → word". Once it is answered, the arrows name the relation. */
export function Tiles({ id, puzzle, answer }: { id: string; puzzle: Puzzle; answer?: string }) {
  const { kind } = puzzle.prompt;
  const asked = factsOf(kind === "relation" ? puzzle : { ...puzzle, link: undefined }, "");
  const shown: Fact[] = answer === undefined ? asked : factsOf(puzzle, answer);
  return (
    <div class="play-tiles" id={id}>
      {shown.map(([first, link, second], row) => (
        <p key={row}>
          <Tile word={first} found={!asked[row]?.[0]} />
          <span class={link === asked[row]?.[1] ? "play-link" : "play-link found"}>
            {link || "?"}{" "}
          </span>
          <Tile word={second} found={!asked[row]?.[2]} />
        </p>
      ))}
    </div>
  );
}
