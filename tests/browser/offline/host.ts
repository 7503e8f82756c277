import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { dist } from "../../../scripts/build/run.ts";

/** A real server, because a service worker's requests escape Playwright's routes. */
export class Host {
  /** Folders by the path that serves them. The first that matches is used. */
  folders: Record<string, string> = { "/course/relata/": dist };
  /** May answer in place of the file. */
  fault?: (path: string) => Response | Promise<Response> | undefined;
  /** As GitHub Pages does, so that stale copies lie in the HTTP cache. */
  caching = "max-age=600";
  requests: string[] = [];
  origin = "";
  private reachable = true;
  private server?: Server;

  get site(): string {
    return `${this.origin}/course/relata/`;
  }

  async start(): Promise<void> {
    const app = new Hono().use(async (context, next) => {
      const { path } = context.req;
      this.requests.push(path);
      const [prefix, root] = Object.entries(this.folders).find(([at]) => path.startsWith(at)) ?? [];
      context.header("Cache-Control", this.caching);
      const rewriteRequestPath = () => path.slice((prefix?.length ?? 0) - 1);
      return (
        this.fault?.(path) ??
        (root ? serveStatic({ root, rewriteRequestPath })(context, next) : next())
      );
    });
    this.server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }) as Server;
    this.server.on("connection", (socket) => this.reachable || socket.destroy());
    await once(this.server, "listening");
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  cutOff(): void {
    this.reachable = false;
    this.server?.closeAllConnections();
  }

  reconnect(): void {
    this.reachable = true;
  }

  stop(): void {
    this.server?.close();
    this.server?.closeAllConnections();
  }
}
