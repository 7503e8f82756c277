import type { Summary } from "../../analysis/choices.ts";
import { mergeKey } from "../../analysis/merges.ts";
import { Paged } from "./Paged.tsx";
import { choices, choose } from "./state.ts";

export function Merges({ merges }: { merges: Summary["merges"] }) {
  const decided = choices.value.merges;
  const decide = (which: Summary["merges"], accepted: boolean) =>
    choose({
      merges: {
        ...decided,
        ...Object.fromEntries(which.map((merge) => [mergeKey(merge), accepted])),
      },
    });
  return (
    <section class="card stack" aria-labelledby="analyse-merges">
      <h2 id="analyse-merges">Spellings and plurals</h2>
      <p class="muted">
        Tick a suggestion to count both forms as one answer to that item. Raw answers never change.
      </p>
      <Paged entries={merges}>
        {(shown) => (
          <ul class="analyse-plain analyse-merges scroll">
            {shown.map((merge) => (
              <li key={mergeKey(merge)}>
                <label class="analyse-tick">
                  <input
                    type="checkbox"
                    checked={decided[mergeKey(merge)] ?? merge.accepted}
                    onChange={(event) => decide([merge], event.currentTarget.checked)}
                  />
                  <span>
                    {merge.from} ({merge.count}) as <strong>{merge.to}</strong>{" "}
                    <span class="muted">in “{merge.prompt}”</span>
                  </span>
                </label>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      <div class="row">
        <button type="button" onClick={() => decide(merges, true)}>
          Accept all
        </button>
        <button type="button" onClick={() => decide(merges, false)}>
          Accept none
        </button>
        <span class="muted">
          {merges.filter(({ accepted }) => accepted).length} of {merges.length} accepted
        </span>
      </div>
    </section>
  );
}
