// Stand-ins for DataPipe and JATOS, written from their documentation, and a faulty network.

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import type { BrowserContext, Route } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { Hono } from "hono";

export type Fault = "drop" | "error" | "lose acknowledgement";
interface Reply {
  status: number;
  json: object;
}

const headers = { "Access-Control-Allow-Origin": "*" };

/** Passes a request to `serve`, unless the next of `faults` gets in the way. */
async function through(route: Route, faults: Fault[], serve: () => Reply | Promise<Reply>) {
  const fault = faults.shift();
  if (fault === "drop") return route.abort("connectionreset");
  if (fault === "error")
    return route.fulfill({ status: 500, headers, json: { error: "DATA_PERSIST_ERROR" } });
  const reply = await serve();
  return fault ? route.abort("connectionreset") : route.fulfill({ ...reply, headers });
}

/** As `through`, to a server that is really there. */
export const passOn = (route: Route, faults: Fault[]) =>
  through(route, faults, async () => {
    const response = await route.fetch();
    return { status: response.status(), json: await response.json().catch(() => ({})) };
  });

/** A new experiment: as on DataPipe, condition assignment is off until `conditions` is set. */
export async function dataPipe(context: BrowserContext, experiment: string) {
  const state = {
    ...{ files: new Map<string, string>(), turns: 0, conditions: 0 },
    ...{ faults: [] as Fault[], refusal: "" },
  };
  const refuse = (error: string) => ({ status: 400, json: { error, message: "Refused." } });
  await context.route("https://pipe.jspsych.org/api/condition/", (route) =>
    through(route, [], () => {
      if (route.request().postDataJSON().experimentID !== experiment)
        return refuse("EXPERIMENT_NOT_FOUND");
      if (state.conditions === 0) return refuse("CONDITION_ASSIGNMENT_NOT_ACTIVE");
      return {
        status: 200,
        json: { message: "Success", condition: state.turns++ % state.conditions },
      };
    }),
  );
  await context.route("https://pipe.jspsych.org/api/data/", (route) =>
    through(route, state.faults, () => {
      const { experimentID, filename, data } = route.request().postDataJSON();
      if (![experimentID, filename, data].every((field) => typeof field === "string" && field))
        return refuse("MISSING_PARAMETER");
      if (experimentID !== experiment) return refuse("EXPERIMENT_NOT_FOUND");
      if (state.refusal) return refuse(state.refusal);
      if (!JSON.parse(data).every((row: object) => "trial_type" in row))
        return refuse("INVALID_DATA");
      if (state.files.has(filename)) return refuse("FILE_EXISTS");
      state.files.set(filename, data);
      return { status: 201, json: { message: "Success" } };
    }),
  );
  return state;
}

const jatosScript = (facts: object, result: number, batch: object) => `{
  const call = async (name, body) => {
    const response = await fetch(name + "?result=${result}", { method: "POST", body });
    if (!response.ok) throw new Error(name);
    return response.json();
  };
  let batch = ${JSON.stringify(batch)};
  window.jatos = {
    onLoad: (ready) => setTimeout(() => { Object.assign(jatos, ${JSON.stringify(facts)}); ready(); }, 30),
    batchSession: {
      get: (key) => batch.data[key],
      async set(key, value) {
        const reply = await call("batch", JSON.stringify({ key, value, version: batch.version }));
        batch = reply.batch;
        if (!reply.accepted) throw new Error("stale version");
      },
    },
    submitResultData: (data) => call("resultData", data),
    endStudyWithoutRedirect: () => call("end"),
  };
}`;

/**
 * Imports a .jzip. As in JATOS, every visit to a link starts a run, every load of its page starts a
 * component result, and a finished run answers 403. `url` is a General Multiple link.
 */
export async function jatos(context: BrowserContext, archive: Uint8Array) {
  const files = unzipSync(archive);
  const jas = Object.entries(files).find(([name]) => name.endsWith(".jas"))?.[1] as Uint8Array;
  const { dirName, componentList } = JSON.parse(strFromU8(jas)).data;
  const runs: { studyCode: string; urlQueryParameters: object; ended?: boolean }[] = [];
  const results: string[] = [];
  const batch = { version: 0, data: {} as Record<string, unknown> };

  const app = new Hono().basePath("/jatos/publix");
  app.get("/:code", (c) => {
    const id = runs.push({ studyCode: c.req.param("code"), urlQueryParameters: c.req.query() }) - 1;
    return c.redirect(`/jatos/publix/${id}/component/start`);
  });
  app.all("/:run/component/:action", async (c) => {
    const studyResultId = Number(c.req.param("run"));
    const run = runs[studyResultId];
    if (!run || run.ended) return c.text("This study is already finished.", 403);
    const body = await c.req.text();
    switch (c.req.param("action")) {
      case "start":
        return c.html(
          strFromU8(files[`${dirName}/${componentList[0].htmlFilePath}`] as Uint8Array),
        );
      case "jatos.js": {
        const workerType = run.studyCode === "run-button" ? "Jatos" : "GeneralMultiple";
        const script = jatosScript(
          { ...run, studyResultId, workerType },
          results.push("") - 1,
          batch,
        );
        return c.body(script, 200, {
          "Content-Type": "text/javascript",
          "Cache-Control": "no-store",
        });
      }
      case "batch": {
        const { key, value, version } = JSON.parse(body);
        const accepted = version === batch.version;
        if (accepted) Object.assign(batch, { version: version + 1, data: { [key]: value } });
        return c.json({ accepted, batch });
      }
      case "resultData":
        if (Buffer.byteLength(body) > 5 * 2 ** 20) return c.json({}, 413);
        results[Number(c.req.query("result"))] = body;
        return c.json({});
      default:
        run.ended = true;
        return c.json({});
    }
  });
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  context.on("close", () => server.close());
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}/jatos/publix/`;
  const faults: Fault[] = [];
  await context.route(`${base}*/component/resultData*`, (route) =>
    passOn(route, route.request().postData()?.includes('"finished"') ? faults : []),
  );
  return { url: `${base}link`, runButton: `${base}run-button`, runs, results, faults, batch };
}
