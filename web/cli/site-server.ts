import { once } from "node:events";
import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { openEngine } from "./engine.ts";
import { siteFolder } from "./files.ts";

const defaultPort = 4173;

function site(pack?: string): Hono {
  const app = new Hono().use(compress(), async (context, next) => {
    // A foreign page that points its own name at this computer must not read a private pack.
    if (pack && !["127.0.0.1", "localhost"].includes(new URL(context.req.url).hostname)) {
      return context.text("Open this site at 127.0.0.1 or localhost.", 403);
    }
    // Hidden files, such as the record of what a command wrote, are no part of the site.
    if (context.req.path.includes("/.")) return context.notFound();
    // The same address may serve another build or pack next time.
    context.header("Cache-Control", "no-cache");
    await next();
  });
  if (pack) {
    const rewriteRequestPath = (path: string) => path.slice("/pack".length);
    app.get("/pack/*", serveStatic({ root: resolve(pack), rewriteRequestPath }), (context) =>
      context.notFound(),
    );
  }
  return app.get("*", serveStatic({ root: siteFolder }));
}

/** Serves the built site on loopback until the process ends. Returns its address. */
export async function serveSite({ port, pack }: { port?: number; pack?: string }): Promise<string> {
  if (!existsSync(join(siteFolder, "index.html"))) {
    throw new Error(`There is no site in ${siteFolder}. Run "npm run build" first.`);
  }
  if (pack) (await openEngine(pack)).dispose();
  const { fetch } = site(pack);
  for (const wanted of port === undefined ? [defaultPort, 0] : [port]) {
    const server = serve({ fetch, hostname: "127.0.0.1", port: wanted });
    try {
      await once(server, "listening");
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
  throw new Error(`Port ${port} is in use. Give another, or leave out --port.`);
}
