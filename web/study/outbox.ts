// The outbox: every route's runs are sent, and sent again, in this one way.

import type { Run } from "./run.ts";
import type { Session } from "./session.ts";

export type Receipt = NonNullable<Session["receipt"]>;

export interface Route {
  /** Takes the next number in the rotation, from 0. Rejects if the route cannot count just now. */
  takeTurn(lists: number): Promise<number>;
  /** Resolves only on an acknowledgement. Sending one run twice must do no harm. */
  send(session: Session): Promise<Receipt>;
  /** For a route that can hold an unfinished run: called after every step. */
  keep?(run: Run): void;
  /** For a route that has one place for each visit: other people's runs go along with this one's. */
  carry?(runs: Run[]): void;
}

/** A failure that lasts until the researcher mends something. */
export class Refusal extends Error {}

export interface Trouble {
  message: string;
  /** Whether it is time to offer the participant the file instead. */
  serious: boolean;
}

const patience = { attempts: 3, ms: 20_000, longestWaitMs: 60_000 };

export class Outbox {
  #wake = (): void => {};
  constructor(private readonly route: Route) {}

  /** Cuts the present wait short. */
  retryNow(): void {
    this.#wake();
  }

  /** Never gives up. After a refusal it waits longest. */
  async deliver(session: Session, onTrouble: (trouble: Trouble) => void): Promise<Receipt> {
    let last: Trouble = { message: "The receiver is slow to answer.", serious: false };
    const report = (trouble: Trouble) => {
      last = { ...trouble, serious: trouble.serious || last.serious };
      onTrouble(last);
    };
    const slow = setTimeout(() => report({ ...last, serious: true }), patience.ms);
    for (let attempt = 1; ; attempt++) {
      try {
        const receipt = await this.route.send(session);
        clearTimeout(slow);
        return receipt;
      } catch (error) {
        const refused = error instanceof Refusal;
        // Jitter keeps a class that lost its network from returning all at once.
        const wait =
          Math.min(patience.longestWaitMs, refused ? Infinity : 500 * 2 ** attempt) *
          (0.5 + Math.random() / 2);
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
          setTimeout(resolve, wait);
          report({
            message: (error as Error).message,
            serious: refused || attempt >= patience.attempts,
          });
        });
      }
    }
  }
}
