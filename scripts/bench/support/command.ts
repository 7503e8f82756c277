import { spawnSync } from "node:child_process";
import { bestOf } from "../measure.ts";

const reportPeak =
  "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

/** Node with these arguments, from start to exit: the least time of `runs`, and the peak memory. */
export async function timeNode(args: string[], runs: number): Promise<{ ms: number; mb: number }> {
  let mb = 0;
  const ms = await bestOf(runs, () => {
    const { status, stderr } = spawnSync(process.execPath, ["--import", reportPeak, ...args], {
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`${args.join(" ")}: ${stderr}`);
    mb = Number(stderr.match(/peak (\d+)/)?.[1]) / 1000;
  });
  return { ms, mb };
}
