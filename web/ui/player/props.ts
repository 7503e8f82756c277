import type { Progress } from "../../puzzle/progress.ts";
import type { PuzzleSet } from "../../puzzle/set.ts";
import type { StoredWork } from "../../storage/stored-work.ts";

export interface PlayerProps {
  /** The model's answers may arrive later. For other puzzles or other work, mount another player. */
  set: PuzzleSet;
  work: StoredWork<Progress>;
  /** True if nothing says who is playing, so that the stored progress may be someone else's. */
  anonymous?: boolean;
  /** True while the model's answers are on their way. */
  waiting?: boolean;
  student?: string;
  onEvent?(type: "relata-answer" | "relata-complete", detail: object): void;
  /** Offers other puzzles at the end. */
  onMore?(): void;
}
