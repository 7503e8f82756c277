import { proxy, type Remote } from "comlink";
import type { Engine } from "../../engine/engine.ts";
import type { BundleReader } from "../../engine/pack/bundles.ts";
import type { PackReader } from "../../engine/types.ts";
import { bundlePath } from "../offline/bundle-path.ts";
import { release } from "../offline/release.ts";
import { fetchAsset } from "./assets.ts";
import {
  edition,
  inAnalogiesKey,
  stored,
  taughtKey,
  userPackKey,
  userPackName,
} from "./user-data-keys.ts";
import { services } from "./worker.ts";

let opened: Promise<Remote<Engine>> | undefined;

/** The manifest is fetched at once, beside the module. */
function shippedReader(): PackReader {
  const manifest = fetchAsset("pack/manifest.json");
  // The engine reports a failure when it reads the file.
  manifest.catch(() => {});
  return (file, fresh) =>
    file === "manifest.json" && !fresh ? manifest : fetchAsset(`pack/${file}`, fresh);
}

const readBundle: BundleReader = (name) => fetchAsset(bundlePath(name));

async function taughtTo(remote: Remote<Engine>): Promise<Remote<Engine>> {
  await (await import("./taught.ts")).teachAll(remote);
  return remote;
}

async function open(): Promise<Remote<Engine>> {
  const name = userPackName.peek();
  const read =
    name === null ? shippedReader() : await (await import("./user-pack.ts")).userPackReader(name);
  const bundles = name === null && release ? proxy(readBundle) : undefined;
  const remote = await (await services()).openEngine(proxy(read), bundles);
  return stored(taughtKey) === null ? remote : taughtTo(remote);
}

function keep(opening: Promise<Remote<Engine>>): Promise<Remote<Engine>> {
  opened = opening;
  opening.catch(() => {
    if (opened === opening) opened = undefined;
  });
  return opening;
}

/** The engine in the worker, opened on first use. After a failure the next call tries again. */
export function engine(): Promise<Remote<Engine>> {
  return opened ?? keep(open());
}

/** The engine, once it has caught up with a change to the taught relations. */
export function reteach(): Promise<Remote<Engine>> {
  edition.value++;
  return keep(engine().then(taughtTo));
}

/** After a change of pack. */
export function closeEngine(): void {
  edition.value++;
  opened?.then((remote) => remote.dispose()).catch(() => {});
  opened = undefined;
}

addEventListener("storage", ({ key }) => {
  if (key === userPackKey) closeEngine();
  // After the list's own listener has read it.
  if (opened && (key === taughtKey || key === inAnalogiesKey)) setTimeout(reteach);
});
