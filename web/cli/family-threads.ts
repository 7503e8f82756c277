import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Frame } from "../engine/family/lab.ts";
import { batch } from "../family/run.ts";
import { joinFrames, sharesOf } from "../family/team.ts";
import { type Job, trainShare } from "./family-worker.ts";
import { root } from "./files.ts";

const script = join(root, "build", "lib", "family-worker.js");

/**
 * Trains on up to `threads` threads, this one included. Shares are whole batches and are taken in
 * order, so even the error of a run that diverges is the same on any number.
 */
export async function trainInThreads(job: Job, threads: number): ReturnType<typeof trainShare> {
  const [own, ...others] = sharesOf(Math.ceil(job.runs / batch), threads).map(
    ({ first, count }) => ({
      ...job,
      settings: { ...job.settings, seed: job.settings.seed + first * batch },
      runs: Math.min(count * batch, job.runs - first * batch),
    }),
  );
  const workers = others.map((familyJob) => new Worker(script, { workerData: { familyJob } }));
  const replies = Promise.allSettled(workers.map((worker) => once(worker, "message")));
  try {
    const mine = await trainShare(own as Job);
    const shares = [mine];
    for (const reply of await replies) {
      if (reply.status === "rejected") throw reply.reason;
      shares.push(reply.value[0]);
    }
    return {
      frames: mine.frames.map((_, at) =>
        joinFrames(shares.map(({ frames }) => frames[at] as Frame)),
      ),
      representations: shares.flatMap(({ representations }) => representations),
    };
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
