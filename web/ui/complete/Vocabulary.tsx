// The whole vocabulary is fetched only for what needs it: a rank, a long list or another model.

import { proxy } from "comlink";
import { useState } from "preact/hooks";
import { useRequest } from "./request.ts";

/** Shows how that download goes, whoever started it. */
export function Vocabulary() {
  const [share, setShare] = useState(1);
  useRequest(true, (engine) =>
    engine.watchLoading(proxy((done: number, total: number) => setShare(done / total))),
  );
  if (share === 1) return null;
  return (
    <label class="complete-loading muted">
      Loading the whole vocabulary
      <progress value={share} />
    </label>
  );
}
