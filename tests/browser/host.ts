// A plain static host for the built site, under a sub-path.

import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { dist } from "../../scripts/build/run.ts";

const base = "/course/relata";
const files = serveStatic({ root: dist, rewriteRequestPath: (path) => path.slice(base.length) });
serve({
  fetch: new Hono().use(`${base}/*`, files).fetch,
  hostname: "127.0.0.1",
  port: Number(process.argv[2]),
});
