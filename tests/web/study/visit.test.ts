import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Outbox, type Route, type Trouble } from "../../../web/study/outbox.ts";
import type { Plan } from "../../../web/study/plan.ts";
import { publish } from "../../../web/study/publish.ts";
import { pipeRoute } from "../../../web/study/routes/datapipe.ts";
import { deviceRoute, openDevice } from "../../../web/study/routes/device.ts";
import { storagePrefixOf } from "../../../web/study/routes/index.ts";
import type { Run } from "../../../web/study/run.ts";
import { makeLock } from "../../../web/study/seal.ts";
import { simulatedSession } from "../../../web/study/simulate.ts";
import { memoryStore, type Store } from "../../../web/study/store.ts";
import { trialOf } from "../../../web/study/trials/index.ts";
import { type Setting, Visit } from "../../../web/study/visit.ts";
import { smallStudy } from "./helpers.ts";

const plan = await publish(smallStudy());

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function world(changes: Partial<Plan> = {}) {
  const received: Run[] = [];
  let turns = 0;
  const route: Route = {
    takeTurn: async () => turns++,
    async send({ run }) {
      received.push(run);
      return "stored";
    },
  };
  const store = memoryStore();
  const open = (more: Partial<Setting> = {}) =>
    Visit.open({
      plan: { ...plan, ...changes },
      arrival: { test: false },
      store,
      prefix: "s/",
      route,
      ...more,
    });
  return { received, store, route, open, turns: () => turns };
}

async function answer(visit: Visit, raw: string): Promise<void> {
  const { at = 0, steps = [] } = visit.session ?? {};
  const step = steps[at];
  if (step?.kind !== "question") return;
  const trial = trialOf(step.question, {
    raw,
    firstKeyMs: 1,
    submitMs: 2,
    pastes: 0,
    focusLosses: 0,
  });
  await visit.advance(at, ({ trials }) => ({ trials: [...trials, trial] }));
}

async function takePart(visit: Visit, ...answers: string[]): Promise<Visit> {
  await visit.consent();
  for (const raw of answers) await answer(visit, raw);
  return visit;
}

test("however two tabs answer and reload, each question keeps its first answer, once", async () => {
  const moves = fc.array(fc.tuple(fc.nat(1), fc.boolean()), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(moves, async (moves) => {
      const { open, received, turns } = world();
      const tabs = [await open(), await open()];
      for (const tab of tabs) await tab.consent();
      const first: string[] = [];
      const finish = Array.from({ length: 4 }, () => [0, false] as const);
      for (const [index, [which, reload]] of [...moves, ...finish].entries()) {
        const tab = reload ? await open() : (tabs[which] as Visit);
        tabs[which] = tab;
        const at = tab.session?.at ?? 0;
        if (at < 3) first[at] ??= `answer ${index}`;
        await answer(tab, `answer ${index}`);
      }
      expect(turns()).toBe(1);
      expect(new Set(received.map(({ id }) => id)).size).toBe(1);
      for (const run of received) expect(run.trials.map(({ raw }) => raw)).toEqual(first);
    }),
  );
});

test("whenever storage fails, the run is delivered whole", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.boolean(), { minLength: 8 }), async (failures) => {
      const { open, store, received } = world();
      const flaky: Store = {
        ...store,
        update: (key, change) =>
          failures.shift() ? Promise.reject(new Error("full")) : store.update(key, change),
      };
      await takePart(await open({ store: flaky }), "x", "y", "z");
      expect(received.map((run) => run.trials.map(({ raw }) => raw))).toEqual([["x", "y", "z"]]);
    }),
  );
});

test("nothing is stored or counted before consent; links and tests take no turn", async () => {
  const { open, store, turns, route } = world();
  await open();
  expect([await store.entries(""), turns()]).toEqual([[], 0]);
  const assigned = async (participant: string, more = {}, setting = {}) => {
    const { session } = await takePart(
      await open({ arrival: { participant, test: false, ...more }, ...setting }),
    );
    return `${session?.run.assignedBy} ${session?.run.list}`;
  };
  expect(await assigned("a")).toBe("rotation 1");
  expect(await assigned("b", { list: 1 })).toBe("link 1");
  expect(await assigned("c", { test: true })).toMatch(/^random/);
  expect(await assigned("d")).toBe("rotation 2");
  const broken = { ...route, takeTurn: () => Promise.reject(new Error()) };
  expect(await assigned("e", {}, { route: broken })).toMatch(/^random/);
});

test("a return logs its gap, and a late one ends the run and delivers what there is", async () => {
  vi.useFakeTimers();
  const { open, received } = world({ resumeMinutes: 10 });
  await takePart(await open(), "x");
  for (const minutes of [9, 2]) {
    vi.advanceTimersByTime(minutes * 60_000);
    await (await open()).resume();
  }
  const resumes = [9, 11].map((minutes) => ({ afterTrials: 1, gapMs: minutes * 60_000 }));
  expect(received).toMatchObject([{ status: "expired", resumes, trials: [{ raw: "x" }] }]);
});

test("a run that could not be sent goes out on the next person's visit", async () => {
  const { open, route, received, store } = world({ sharedComputer: true });
  const down = { ...route, send: () => new Promise<never>(() => {}) };
  await (await takePart(await open({ route: down }), "x", "y", "z")).makeWay();
  const next = await open();
  expect(next.session).toBeUndefined();
  await next.sendLeftovers();
  expect(received).toMatchObject([{ status: "finished" }]);
  expect(await store.entries("")).toEqual([]);
});

test("a study with the same ID and another destination has its own storage", () => {
  const prefix = (url: string) =>
    storagePrefixOf({ ...plan, delivery: { route: "collect", url } }, "https://lab.example/");
  expect(prefix("https://one.example")).not.toBe(prefix("https://two.example"));
  expect(prefix("https://one.example")).toBe(prefix("https://one.example/api/data/"));
});

test("a device's runs open only with their own passphrase, also from a page made later", async () => {
  const [lock, later, other] = await Promise.all([
    makeLock("right phrase"),
    makeLock("right phrase"),
    makeLock("other phrase"),
  ]);
  const { open, store } = world({ delivery: { route: "device", lock } });
  const route = deviceRoute(store, "s/");
  const visit = await takePart(await open({ route }), "my own word", "y", "z");
  await vi.waitUntil(() => visit.session?.receipt, { timeout: 30_000 });
  expect(JSON.stringify(await store.entries(""))).not.toContain("my own word");
  await visit.makeWay();
  await takePart(await open({ route }), "left early");
  await expect(openDevice(store, "s/", lock, "wrong")).rejects.toThrow("not the passphrase");
  expect(await openDevice(store, "s/", other, "other phrase")).toMatchObject({
    runs: [],
    locked: 2,
  });
  const { runs, erase } = await openDevice(store, "s/", later, "right phrase");
  expect(runs.map(({ trials }) => trials[0]?.raw).sort()).toEqual(["left early", "my own word"]);
  await erase();
  expect(await store.entries("s/sealed/")).toEqual([]);
});

test.each([
  [201, {}, "stored"],
  [202, { error: null }, "stored"],
  [400, { error: "FILE_EXISTS" }, "probable"],
  [400, { error: "OSF_FILE_EXISTS" }, "probable"],
  [200, "<html>Log in to this network", "retried"],
  [500, { error: "DATA_PERSIST_ERROR" }, "retried"],
  [400, { error: "OSF_UPLOAD_ERROR" }, "retried"],
  [429, {}, "retried"],
  [400, { error: "SESSION_LIMIT_REACHED" }, "refused"],
  [400, { error: "A_CODE_OF_THE_FUTURE" }, "refused"],
])("DataPipe's %i %j is %s", async (status, body, outcome) => {
  vi.useFakeTimers();
  const fetch = vi.fn(async () => ({ status, json: async () => body }));
  vi.stubGlobal("fetch", fetch);
  const troubles: Trouble[] = [];
  let result: string | undefined;
  void new Outbox(pipeRoute("http://127.0.0.1/", "e", "datapipe"))
    .deliver(simulatedSession(plan), (trouble) => troubles.push(trouble))
    .then((receipt) => {
      result = receipt;
    });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(result ?? (fetch.mock.calls.length > 1 ? "retried" : "refused")).toBe(outcome);
  expect(troubles.some(({ serious }) => serious)).toBe(!result);
});

test("on a device, a run left under one ID is sealed when another ID starts", async () => {
  const lock = await makeLock("long enough");
  const { store, open } = world({ delivery: { route: "device", lock } });
  const as = (participant: string) =>
    open({ arrival: { participant, test: false }, route: deviceRoute(store, "s/") });
  await takePart(await as("first"), "a secret");
  await takePart(await as("second"));
  expect(JSON.stringify(await store.entries(""))).not.toContain("a secret");
  const { runs } = await openDevice(store, "s/", lock, "long enough");
  expect(runs.filter(({ participant }) => participant === "first")).toMatchObject([
    { status: "unfinished", trials: [{ raw: "a secret" }] },
  ]);
});
