// The rest of the vocabulary, which is fetched only once a first answer is on the screen.

import { proxy } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { ErrorNotice } from "../shared/Notice.tsx";
import { useRequest } from "./request.ts";

interface Props {
  words: number;
  /** The download starts when this is first true, and then goes on. */
  wanted: boolean;
  onLoaded(): void;
}

/** Runs the download and shows how it goes. */
export function Vocabulary({ words, wanted, onLoaded }: Props) {
  const [started, setStarted] = useState(false);
  const [share, setShare] = useState<number>();
  useEffect(() => setStarted(started || wanted), [wanted]);
  const { error, pending, retry } = useRequest(started || undefined, async (engine) => {
    await engine.loadAll(proxy((done: number, total: number) => setShare(done / total)));
    onLoaded();
  });
  if (error) return <ErrorNotice error={error} onRetry={retry} />;
  if (!pending || share === undefined) return null;
  return (
    <label class="complete-loading muted">
      Loading all {words.toLocaleString("en")} words
      <progress value={share} />
    </label>
  );
}
