// The player's own page. Its set is written into it, or follows the "#" of its address.

import { render } from "preact";
import { fromUrlPayload } from "../../formats/url-payload.ts";
import { readJson } from "../../puzzle/files.ts";
import { playable } from "../../puzzle/problems.ts";
import { progressWork } from "../../puzzle/progress.ts";
import { setId, titleOf } from "../../puzzle/set.ts";
import { StoredWork } from "../../storage/stored-work.ts";
import { guardDoublePress } from "../shared/double-press.ts";
import { reportHeight } from "../shared/frame.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { Player } from "./Player.tsx";
import { ScormPlayer } from "./ScormPlayer.tsx";
import "../shared/theme.css";
import "../shared/parts.css";
import "./player.css";

const slot = document.getElementById("set") as HTMLElement;

async function view() {
  // A line break inside a link reaches us percent-encoded.
  const payload = location.hash.slice(1).replace(/%(0A|0D|09|20)/gi, "");
  const set = playable(
    slot.textContent ? readJson(slot.textContent) : await fromUrlPayload(payload),
  );
  document.title = titleOf(set);
  if (slot.hasAttribute("data-scorm")) return <ScormPlayer set={set} />;
  const work = new StoredWork(progressWork(set, setId(set)));
  return <Player key={setId(set)} set={set} work={work} anonymous />;
}

async function show(): Promise<void> {
  const content = await view().catch((error) => <ErrorNotice error={error} />);
  render(
    <>
      <h1 class="visually-hidden">Puzzles</h1>
      {content}
    </>,
    document.querySelector("main") as HTMLElement,
  );
}

addEventListener("hashchange", show);
guardDoublePress(document.body);
reportHeight();
show();
