// Stand-ins for DataPipe and JATOS, written from their documentation, and a faulty network.

import { readFileSync } from "node:fs";
import type { BrowserContext, Route } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";

export type Fault = "drop" | "error" | "lose acknowledgement";
interface Reply {
  status: number;
  json: object;
}

const headers = { "Access-Control-Allow-Origin": "*" };

/** Passes a request to `serve`, unless the next of `faults` gets in the way. */
export async function through(route: Route, faults: Fault[], serve: () => Reply | Promise<Reply>) {
  const fault = faults.shift();
  if (fault === "drop") return route.abort("connectionreset");
  if (fault === "error")
    return route.fulfill({ status: 500, headers, json: { error: "DATA_PERSIST_ERROR" } });
  const reply = await serve();
  return fault ? route.abort("connectionreset") : route.fulfill({ ...reply, headers });
}

export async function dataPipe(context: BrowserContext, experiment: string) {
  const state = { files: new Map<string, string>(), turns: 0, faults: [] as Fault[], refusal: "" };
  const refuse = (error: string) => ({ status: 400, json: { error, message: "Refused." } });
  await context.route("https://pipe.jspsych.org/api/condition/", (route) =>
    route.fulfill({ headers, json: { message: "Success", condition: state.turns++ % 2 } }),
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

const jatosScript = (result: number, batch: object, query: object) => `{
  const call = async (name, body) => {
    const response = await fetch(name + "?result=${result}", { method: "POST", body });
    if (!response.ok) throw new Error(name);
    return response.json();
  };
  let batch = ${JSON.stringify(batch)};
  window.jatos = {
    onLoad: (ready) => setTimeout(() => { jatos.urlQueryParameters = ${JSON.stringify(query)}; ready(); }, 30),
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

/** Imports a .jzip. As in JATOS, every load of the page starts a new component result. */
export async function jatos(context: BrowserContext, archive: string) {
  const files = unzipSync(readFileSync(archive));
  const jas = Object.entries(files).find(([name]) => name.endsWith(".jas"))?.[1] as Uint8Array;
  const { dirName, componentList } = JSON.parse(strFromU8(jas)).data;
  const url = "https://jatos.example/publix/run/start";
  const state = { url, results: [] as string[], faults: [] as Fault[], ended: 0 };
  const batch = { version: 0, data: {} as Record<string, unknown> };
  let query = {};
  await context.route("https://jatos.example/**", (route) => {
    const request = route.request();
    const { pathname, searchParams } = new URL(request.url());
    switch (pathname.split("/").pop()) {
      case "start":
        query = Object.fromEntries(searchParams);
        return route.fulfill({
          contentType: "text/html",
          body: Buffer.from(files[`${dirName}/${componentList[0].htmlFilePath}`] ?? ""),
        });
      case "jatos.js":
        return route.fulfill({
          contentType: "text/javascript",
          body: jatosScript(state.results.push("") - 1, batch, query),
        });
      case "batch": {
        const { key, value, version } = JSON.parse(request.postData() ?? "");
        const accepted = version === batch.version;
        if (accepted) Object.assign(batch, { version: version + 1, data: { [key]: value } });
        return route.fulfill({ json: { accepted, batch } });
      }
      case "resultData": {
        const data = request.postData() ?? "";
        return through(route, data.includes('"finished"') ? state.faults : [], () => {
          state.results[Number(searchParams.get("result"))] = data;
          return { status: 200, json: {} };
        });
      }
      default:
        state.ended++;
        return route.fulfill({ json: {} });
    }
  });
  return state;
}
