import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { serve } from "@hono/node-server";
import { participantPage, studyPage } from "../../study/package.ts";
import { isSafeAddress } from "../../study/plan.ts";
import { readStudy } from "../../study/study.ts";
import { readAsset } from "../files.ts";
import { Folder } from "./folder.ts";
import { receiver } from "./receiver.ts";
import { keepVersion } from "./versions.ts";

export interface CollectOptions {
  out: string;
  host: string;
  port: number;
  conditions: number;
  /** Both in MB. */
  maxSize: number;
  maxTotal: number;
  rate: number;
}

async function served(file: string): Promise<{ id: string; page: string }> {
  const study = readStudy(await readFile(file));
  const delivery = { route: "collect", url: "" } as const;
  const page = await studyPage({ ...study, delivery }, await readAsset(participantPage));
  await keepVersion(file, study);
  return { id: study.id, page };
}

export async function collect(
  studyFile: string | undefined,
  options: CollectOptions,
): Promise<void> {
  const { host, port, conditions, rate } = options;
  // Answers must keep arriving when nobody reads the log any more.
  for (const stream of [process.stdout, process.stderr]) {
    stream.removeAllListeners("error").on("error", () => {});
  }
  const study = studyFile ? await served(studyFile) : undefined;
  const folder = await Folder.open(resolve(options.out), options.maxTotal * 2 ** 20);
  const maxBytes = Math.ceil(options.maxSize * 2 ** 20);
  const app = receiver({ folder, study, conditions, maxBytes, rate, log: console.error });
  const server = serve({
    fetch: app.fetch,
    hostname: host,
    port,
    serverOptions: { requestTimeout: 60_000 },
  });
  await once(server, "listening").catch((error) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${port} is in use. Choose another with --port.`)
      : error;
  });
  const address = `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  console.log(`${study ? "Serving the study" : "Receiving"} at ${address}`);
  console.error(`Responses go to ${folder.path}. Stop with Ctrl+C.`);
  if (!isSafeAddress(address)) {
    console.error(
      "Other computers can reach this, unencrypted. Beyond a network that you trust, put it behind https.",
    );
  }
}
