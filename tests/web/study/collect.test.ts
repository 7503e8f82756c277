import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Outbox } from "../../../web/study/outbox.ts";
import { publish } from "../../../web/study/publish.ts";
import { pipeRoute } from "../../../web/study/routes/datapipe.ts";
import { type Run, runFileName, writeRuns } from "../../../web/study/run.ts";
import { simulatedSession } from "../../../web/study/simulate.ts";
import { writeStudy } from "../../../web/study/study.ts";
import { simulation1b } from "../../../web/study/template.ts";
import { relata, scratch, smallStudy, startCollect, studyOf } from "./helpers.ts";

const home = scratch();
const studyFile = join(home, "small.study.json");
writeFileSync(studyFile, writeStudy(smallStudy()));
afterAll(() => rmSync(home, { recursive: true }));

async function start(name: string, ...args: string[]) {
  const out = join(home, name);
  const { url, kill, closeLog } = await startCollect(["--out", out, ...args]);
  onTestFinished(kill);
  async function post(path: string, body: object, headers = {}) {
    const sent = body instanceof Buffer ? new Uint8Array(body) : JSON.stringify(body);
    const response = await fetch(`${url}api/${path}/`, { method: "POST", body: sent, headers });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }
  const add = (filename: string, data = "x", experimentID = "small") =>
    post("data", { experimentID, filename, data });
  return { url, out, kill, closeLog, post, add };
}

test("1,000 participants, 100 at a time, while it is killed and restarted: each is on disk once", async () => {
  const plan = await publish(simulation1b());
  const out = join(home, "crowd");
  const args = ["--out", out, "--rate", "100000"];
  let receiver = await startCollect(args);
  onTestFinished(() => receiver.kill());
  const { url } = receiver;
  const route = pipeRoute(url, plan.id, "collect");
  const acknowledged: Run[] = [];
  const onDisk = (run: Run) => readFileSync(join(out, plan.id, runFileName(run)), "utf8");
  let [started, retries, kills] = [0, 0, 0];
  let restarting = Promise.resolve();

  async function restart(): Promise<void> {
    await receiver.kill();
    kills++;
    for (const run of acknowledged) expect(onDisk(run)).toBe(writeRuns([run]));
    receiver = await startCollect([...args, "--port", new URL(url).port]);
  }
  async function seat(): Promise<void> {
    while (started++ < 1000) {
      const session = simulatedSession(plan, 1 + (await route.takeTurn(2).catch(() => 0)));
      await new Outbox(route).deliver(session, () => retries++);
      if (acknowledged.push(session.run) % 200 === 50) restarting = restarting.then(restart);
    }
  }
  await Promise.all(Array.from({ length: 100 }, seat));
  await restarting;

  expect(kills).toBe(5);
  expect(retries).toBeGreaterThan(100);
  expect(readdirSync(join(out, plan.id))).toHaveLength(1000);
  for (const run of acknowledged) expect(onDisk(run)).toBe(writeRuns([run]));
}, 300_000);

test("it speaks DataPipe's protocol on loopback, and gives nothing back", async () => {
  const { url, out, post, add } = await start("protocol", studyFile);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(url)).text()).toContain("Small study");
  const racers = await Promise.all(["a", "b", "c", "d"].map((data) => add("one.json", data)));
  expect(racers.map(({ error = "" }) => error).sort()).toEqual([
    "",
    ...Array(3).fill("FILE_EXISTS"),
  ]);
  expect(readFileSync(join(out, "small", "one.json"), "utf8")).toBe(
    "abcd"[racers.findIndex(({ status }) => status === 201)],
  );
  expect(racers.map(({ headers }) => headers.get("access-control-allow-origin"))).toEqual(
    Array(4).fill("*"),
  );
  const zipped = gzipSync(JSON.stringify({ experimentID: "small", filename: "z.csv", data: "語" }));
  expect((await post("data", zipped, { "Content-Encoding": "gzip" })).status).toBe(201);
  expect((await add("two.json", "")).error).toBe("MISSING_PARAMETER");
  expect((await add("two.json", "x", "other")).error).toBe("EXPERIMENT_NOT_FOUND");
  expect((await post("data", Buffer.from("{"))).error).toBe("INVALID_DATA");
  for (const name of ["../up.json", "a/b", "a\\b", ".hidden", "nul.txt", "a\nb", "x".repeat(201)]) {
    expect((await add(name)).error, name).toBe("INVALID_DATA");
  }
  for (const path of ["small/one.json", "one.json", "api/data/", "small.study.json"]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  expect(readdirSync(join(out, "small")).sort()).toEqual(["one.json", "z.csv"]);
});

test("an unfinished run is kept at its longest, until the finished one takes its place", async () => {
  const { out, post, add } = await start("partial");
  const keep = (data: string) =>
    post("partial", { experimentID: "small", filename: "r.json", data });
  const held = () =>
    readdirSync(join(out, "small")).map(
      (name) => `${name} ${readFileSync(join(out, "small", name))}`,
    );
  for (const data of ["a", "abc", "ab"]) await keep(data);
  expect(held()).toEqual(["r~unfinished.json abc"]);
  await add("r.json", "abcd");
  await keep("abcde");
  expect(held()).toEqual(["r.json abcd"]);
});

test("it outlives its log's reader, a second receiver and the loss of its folder", async () => {
  const { url, out, add, post, closeLog } = await start("accidents");
  closeLog();
  for (const name of ["one", "two", "three"]) expect((await add(name)).status).toBe(201);
  const underWay = join(out, ".relata", "incoming", "under-way");
  writeFileSync(underWay, "x");
  await expect(startCollect(["--out", out, "--port", new URL(url).port])).rejects.toThrow("in use");
  expect(readFileSync(underWay, "utf8")).toBe("x");
  renameSync(out, `${out}-moved`);
  expect((await add("four")).status).toBe(201);
  expect((await post("condition", { experimentID: "small" })).status).toBe(200);
  expect(readdirSync(join(out, "small"))).toEqual(["four"]);
});

test("the rotation goes on after a restart", async () => {
  const turns = [];
  for (const requests of [2, 2]) {
    const { post, kill } = await start("turns", "--conditions", "3");
    for (let n = 0; n < requests; n++)
      turns.push((await post("condition", { experimentID: "e" })).condition);
    await kill();
  }
  expect(turns).toEqual([0, 1, 2, 0]);
});

test("size, total and rate are limited, and what is not on disk is not acknowledged", async () => {
  const { out, post, add } = await start(
    "limits",
    ...["--max-size", "0.1", "--max-total", "0.15", "--rate", "5"],
  );
  expect((await add("big", "x".repeat(110_000))).status).toBe(413);
  expect(
    (await post("data", gzipSync(" ".repeat(200_000)), { "Content-Encoding": "gzip" })).status,
  ).toBe(413);
  expect((await add("fits", "x".repeat(90_000))).status).toBe(201);
  expect((await add("over", "x".repeat(90_000))).error).toBe("DATA_PERSIST_ERROR");
  writeFileSync(join(out, "blocked"), "");
  expect((await add("small", "x", "blocked")).error).toBe("DATA_PERSIST_ERROR");
  const limited = await add("late");
  expect([limited.status, Number(limited.headers.get("retry-after")) > 0]).toEqual([429, true]);
  expect(readdirSync(join(out, "small"))).toEqual(["fits"]);
});

test("relata export writes each form, and never over its input", () => {
  const run = (form: string, out: string) =>
    spawnSync(process.execPath, [...relata, "export", studyFile, "--as", form, "--out", out], {
      encoding: "utf8",
    });
  const [html, site, jzip] = ["new/s.html", "site", "s.jzip"].map((name) => join(home, name)) as [
    string,
    string,
    string,
  ];
  expect(
    [run("html", html), run("site", site), run("jatos", jzip)].map(({ status }) => status),
  ).toEqual([0, 0, 0]);
  expect(readFileSync(html, "utf8")).toContain("A robin is a type of ___");
  expect(readFileSync(join(site, "index.html"), "utf8")).toBe(readFileSync(html, "utf8"));
  expect(readFileSync(jzip, "latin1")).toContain(".jas");
  expect(run("scorm", jzip).stderr).toContain("SCORM is for puzzle sets");
  expect(run("html", studyFile).stderr).toContain("would overwrite");
});

test("a version that was exported and then edited by hand is still analysed as it was", async () => {
  const [file, runs] = [join(home, "by-hand.json"), join(home, "old-runs.json")];
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [...relata, ...args], { encoding: "utf8" });
  const old = await studyOf("a,b,c,answer,category\nsedan,car,oak,tree,plants", { id: "by-hand" });
  writeFileSync(file, writeStudy(old));
  expect(run("export", file, "--as", "html", "--out", join(home, "by-hand.html")).status).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(writeStudy(old));
  writeFileSync(runs, writeRuns([{ ...simulatedSession(await publish(old)).run, test: false }]));
  writeFileSync(file, writeStudy(old).replace("oak", "cod").replace("plants", "animals"));
  const { items } = JSON.parse(run("analyse", file, runs, "--json", "--models", "none").stdout);
  expect(items.filter(({ n }: { n: number }) => n > 0)).toMatchObject([{ category: "plants" }]);
});

test("relata export refuses a page whose answers would go nowhere", () => {
  const [file, out] = [join(home, "own-server.json"), join(home, "own-server.html")];
  writeFileSync(file, writeStudy(smallStudy({ delivery: { route: "collect", url: "" } })));
  const args = [...relata, "export", file, "--as", "html", "--out", out];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("names no receiver"),
  });
});
