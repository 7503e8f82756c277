import type { ProgressStore } from "../../puzzle/progress.ts";
import type { PuzzleSet } from "../../puzzle/set.ts";

export interface PlayerProps {
  /** The model's answers may arrive later. For other puzzles, mount another player. */
  set: PuzzleSet;
  store: ProgressStore;
  /** True while the model's answers are on their way. */
  waiting?: boolean;
  student?: string;
  onEvent?(type: "relata-answer" | "relata-complete", detail: object): void;
  /** Offers other puzzles at the end. */
  onMore?(): void;
}
