import { ErrorNotice } from "../shared/Notice.tsx";
import { address, setParams } from "../shared/url.ts";
import { useJob } from "../shared/use-job.ts";
import { Author } from "./Author.tsx";
import { Chips } from "./Chips.tsx";
import { ClassResultsView } from "./ClassResults.tsx";
import { Lobby, Round } from "./Play.tsx";
import { Share } from "./Share.tsx";
import { bank } from "./sources.ts";
import "../player/player.css";
import "./puzzles.css";

const views = {
  play: "Play",
  make: "Make a set",
  share: "Share your set",
  results: "Class results",
};

export default function Puzzles() {
  const { params } = address.value;
  const view =
    (["make", "share", "results"] as const).find((each) => each === params.get("view")) ?? "play";
  const { value: entries, error } = useJob("bank", bank);
  if (error) return <ErrorNotice error={error} />;
  if (!entries) return <progress aria-label="Loading" />;
  if (view === "play" && params.has("round")) return <Round bank={entries} />;
  return (
    <div class="puzzles stack">
      <h1>Puzzles</h1>
      <Chips
        label="Puzzles"
        choices={views}
        value={view}
        onPick={(picked) => setParams({ view: picked, round: undefined }, true)}
      />
      {view === "play" && <Lobby bank={entries} />}
      {view === "make" && <Author bank={entries} />}
      {view === "share" && <Share />}
      {view === "results" && <ClassResultsView />}
    </div>
  );
}
