// One tab's visit to a study: consent, steps stored one by one, and delivery.

import { Outbox, type Route, type Trouble } from "./outbox.ts";
import { isShared, type Plan } from "./plan.ts";
import type { Arrival } from "./recruiter.ts";
import type { Run } from "./run.ts";
import {
  type Assignment,
  advanced,
  newSession,
  parseSession,
  resumed,
  type Session,
} from "./session.ts";
import type { Store } from "./store.ts";

export interface Setting {
  plan: Plan;
  arrival: Arrival;
  store: Store;
  /** See `storagePrefixOf`. */
  prefix: string;
  route?: Route;
}

export class Visit {
  /** Undefined until consent. */
  session?: Session;
  /** False while the session exists only in this tab's memory. */
  stored = true;
  trouble?: Trouble;
  onChange = (): void => {};
  #outbox?: Outbox;
  /** The keys of the runs that go along with this one. */
  #carried: string[] = [];
  /** Storage is asked one thing at a time, so that changes apply in order. */
  #queue: Promise<unknown> = Promise.resolve();
  readonly key: string;

  private constructor(readonly setting: Setting) {
    const { prefix, arrival } = setting;
    this.key = `${prefix}session/${JSON.stringify([arrival.participant ?? "", arrival.test])}`;
  }

  /** Finds this participant's session, if there is one. Writes nothing. */
  static async open(setting: Setting): Promise<Visit> {
    const visit = new Visit(setting);
    await visit.#load();
    return visit;
  }

  async #load(): Promise<void> {
    const stored = await this.setting.store.get(this.key).catch(() => {
      this.stored = false;
    });
    if (!stored) return;
    const session = parseSession(stored);
    if (!this.#isPast(session)) this.session = session;
  }

  /** Whether nothing shows that the session is this visitor's: it was made in another place. */
  #isStrange({ place, run }: Session): boolean {
    const { arrival } = this.setting;
    return place !== arrival.place && !arrival.participant && arrival.finished !== run.id;
  }

  #isPast(session: Session): boolean {
    return this.#isStrange(session) && session.receipt === "stored";
  }

  /** Whether whoever opened the page may not be the one who left it. */
  get doubtful(): boolean {
    const { session, setting } = this;
    if (!session) return false;
    const anybody = isShared(setting.plan) && !setting.arrival.participant;
    return this.#isStrange(session) || (anybody && session.run.status === "unfinished");
  }

  async #assign(): Promise<Assignment> {
    const { plan, arrival, route } = this.setting;
    const lists = plan.lists.length;
    if (arrival.list) return { list: arrival.list, assignedBy: "link" };
    if (lists === 1) return { list: 1, assignedBy: "rotation" };
    const turn = arrival.test ? undefined : await route?.takeTurn(lists).catch(() => undefined);
    return turn === undefined
      ? { list: 1 + Math.floor(Math.random() * lists), assignedBy: "random" }
      : { list: 1 + (turn % lists), assignedBy: "rotation" };
  }

  async consent(): Promise<void> {
    const { plan, arrival } = this.setting;
    // Another tab may have begun since this one opened.
    await this.#load();
    this.session ??= newSession(plan, arrival, await this.#assign(), Date.now());
    await this.#change((session) => session);
    // A run that was left under another ID would stay unsealed for this person to find.
    if (plan.delivery.route === "device" && !arrival.test) await this.sendLeftovers(true);
  }

  resume(): Promise<void> {
    const { plan, arrival } = this.setting;
    return this.#change((session) => ({
      ...resumed(session, plan.resumeMinutes, Date.now()),
      // A new place holds nothing yet, and must not be left empty.
      ...(session.place !== arrival.place && { place: arrival.place, receipt: undefined }),
    }));
  }

  /** Completes step `at`. If it is done already, in another tab or by a double click, that stands. */
  advance(at: number, changes: (run: Run) => Partial<Run> = () => ({})): Promise<void> {
    const id = this.session?.run.id;
    return this.#change((session) =>
      session.at === at && session.run.id === id && session.run.status === "unfinished"
        ? advanced(session, changes(session.run), Date.now())
        : session,
    );
  }

  noteDownload(): Promise<void> {
    return this.#change((session) => ({ ...session, downloaded: true }));
  }

  retryNow(): void {
    if (this.#outbox) this.#outbox.retryNow();
    else if (this.session && !this.#isStrange(this.session)) this.#send();
  }

  /** Applies a change to the fresher of the stored session and ours, and stores the result. */
  async #change(change: (session: Session) => Session): Promise<void> {
    const apply = (base: Session) => ({ ...change(base), revision: base.revision + 1 });
    const work = this.#queue.then(async () => {
      const mine = this.session;
      if (!mine) return;
      try {
        this.session = await this.setting.store.update(this.key, (value) => {
          const stored = value ? parseSession(value) : undefined;
          if (stored && stored.run.id !== mine.run.id && this.#isPast(stored)) return apply(mine);
          if (!stored || stored.run.id === mine.run.id) {
            return apply(stored && stored.revision >= mine.revision ? stored : mine);
          }
          // Of two tabs that consent at once, the later joins the earlier. A run that is under way
          // here neither yields to another nor overwrites it.
          if (mine.at === 0) return stored;
          throw new Error("Another run has this place.");
        });
        this.stored = true;
      } catch {
        this.session = apply(mine);
        this.stored = false;
      }
    });
    this.#queue = work;
    await work;
    this.#send();
    this.onChange();
  }

  #send(): void {
    const { session, setting } = this;
    if (!session || !setting.route || this.#outbox || session.receipt === "stored") return;
    if (session.run.status === "unfinished") {
      setting.route.keep?.(session.run);
      return;
    }
    this.#outbox = new Outbox(setting.route);
    const delivery = this.#outbox.deliver(session, (trouble) => {
      this.trouble = trouble;
      this.onChange();
    });
    const carried = this.#carried;
    void delivery.then(async (receipt) => {
      this.trouble = undefined;
      await this.#change((latest) => this.#received(latest, receipt));
      for (const key of carried) await setting.store.update(key, () => undefined).catch(() => {});
    });
  }

  /** On a shared computer, answers that are safe elsewhere do not stay for the next person to find. */
  #received(session: Session, receipt: Session["receipt"]): Session {
    if (session.receipt === "stored") return session;
    if (receipt !== "stored" || !isShared(this.setting.plan)) return { ...session, receipt };
    const { attentive: _, ...run } = session.run;
    return { ...session, receipt, run: { ...run, trials: [], demographics: [] } };
  }

  /** Frees this browser for a new participant. A run that is not yet safe stays in the outbox. */
  async makeWay(): Promise<void> {
    await this.#load();
    const { session } = this;
    const { store, prefix, route } = this.setting;
    if (!session) return;
    const safe =
      session.receipt === "stored" ||
      (!route && (session.downloaded || session.run.status === "unfinished"));
    if (!safe) await store.update(`${prefix}session/left/${session.run.id}`, () => session);
    await store.update(this.key, (value) =>
      value && parseSession(value).run.id !== session.run.id ? value : undefined,
    );
    this.session = undefined;
  }

  /** Tries once to send what earlier visitors to this browser could not, and if told, what they did not finish. */
  async sendLeftovers(unfinishedToo = false): Promise<void> {
    const { store, prefix, route } = this.setting;
    if (!route) return;
    if (route.carry) {
      const left = await store.entries(`${prefix}session/left/`).catch(() => []);
      route.carry(left.map(([, value]) => parseSession(value).run));
      this.#carried = left.map(([key]) => key);
      return;
    }
    for (const [key, value] of await store.entries(`${prefix}session/`).catch(() => [])) {
      try {
        const session = parseSession(value);
        const unfinished = session.run.status === "unfinished";
        const left = key.startsWith(`${prefix}session/left/`) || (unfinished && unfinishedToo);
        if (key === this.key || session.receipt === "stored") continue;
        if (unfinished && !left) continue;
        const receipt = await route.send(session);
        await store.update(key, (latest) => {
          // Another tab may have carried the run further meanwhile.
          if (!latest || parseSession(latest).revision !== session.revision) return latest;
          return left && receipt === "stored" ? undefined : this.#received(session, receipt);
        });
      } catch {
        // It stays where it is for the next visit.
      }
    }
  }
}
