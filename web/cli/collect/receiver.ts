// DataPipe's protocol, over a folder. Nothing that is written can be read back through it.

import { gunzipSync } from "node:zlib";
import { getConnInfo } from "@hono/node-server/conninfo";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { isRecord } from "../../formats/versioned.ts";
import { type Folder, FolderFull } from "./folder.ts";

export interface ReceiverOptions {
  folder: Folder;
  /** With a study, its page is served at "/" and no other experiment is accepted. */
  study?: { id: string; page: string };
  /** For clients that do not say how many conditions they have. */
  conditions: number;
  maxBytes: number;
  /** Requests a minute from one address. */
  rate: number;
  log(line: string): void;
}

function refusal(status: ContentfulStatusCode, error: string, message: string): HTTPException {
  return new HTTPException(status, { res: Response.json({ error, message }, { status }) });
}

/** A name that is one plain, visible file on Linux, macOS and Windows. */
function nameIn(body: Record<string, unknown>, field: string): string {
  const name = body[field];
  if (typeof name !== "string" || !name)
    throw refusal(400, "MISSING_PARAMETER", `"${field}" is missing.`);
  if (
    Buffer.byteLength(name) > 200 ||
    !/^[\p{L}\p{N}_][\p{L}\p{N}_ .,()@+=-]*$/u.test(name) ||
    /[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)
  ) {
    throw refusal(400, "INVALID_DATA", `"${field}" must be a plain file name of up to 200 bytes.`);
  }
  return name;
}

function rateLimit(perMinute: number): MiddlewareHandler {
  const counts = new Map<string | undefined, number>();
  let windowEnd = 0;
  return (context, next) => {
    const now = performance.now();
    if (now >= windowEnd) {
      counts.clear();
      windowEnd = now + 60_000;
    }
    const { address } = getConnInfo(context).remote;
    const count = (counts.get(address) ?? 0) + 1;
    counts.set(address, count);
    if (count <= perMinute) return next();
    context.header("Retry-After", String(Math.ceil((windowEnd - now) / 1000)));
    throw refusal(429, "TOO_MANY_REQUESTS", `The limit is ${perMinute} requests a minute.`);
  };
}

export function receiver({
  folder,
  study,
  conditions,
  maxBytes,
  rate,
  log,
}: ReceiverOptions): Hono {
  const tooLarge = () => refusal(413, "TOO_LARGE", `The limit is ${maxBytes} bytes a request.`);

  async function read({ req }: Context) {
    const bytes = Buffer.from(await req.arrayBuffer());
    let body: unknown;
    try {
      const gzipped = req.header("Content-Encoding") === "gzip";
      const plain = gzipped ? gunzipSync(bytes, { maxOutputLength: maxBytes }) : bytes;
      body = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(plain));
    } catch (error) {
      if (error instanceof RangeError) throw tooLarge();
    }
    if (!isRecord(body)) throw refusal(400, "INVALID_DATA", "The request is not a JSON object.");
    const experiment = nameIn(body, "experimentID");
    if (study && experiment !== study.id) {
      throw refusal(400, "EXPERIMENT_NOT_FOUND", "This receiver serves another study.");
    }
    return { body, experiment };
  }

  const app = new Hono({ strict: false });
  app.use("/api/*", cors({ allowMethods: ["POST"], maxAge: 3600 }));
  // Counted apart, so that the many partial files cannot crowd out a finished one.
  const [partialLimit, otherLimit] = [rateLimit(rate), rateLimit(rate)];
  app.use("/api/*", (context, next) =>
    (context.req.path.startsWith("/api/partial") ? partialLimit : otherLimit)(context, next),
  );
  app.use(
    "/api/*",
    bodyLimit({
      maxSize: maxBytes,
      onError: () => {
        throw tooLarge();
      },
    }),
  );

  async function readFile(context: Context) {
    const { body, experiment } = await read(context);
    const filename = nameIn(body, "filename");
    if (typeof body.data !== "string" || !body.data)
      throw refusal(400, "MISSING_PARAMETER", '"data" is missing.');
    return { experiment, filename, data: body.data };
  }

  app.post("/api/partial", async (context) => {
    const { experiment, filename, data } = await readFile(context);
    await folder.keepPartial(experiment, filename, data);
    return context.json({ message: "Success" }, 201);
  });
  app.post("/api/data", async (context) => {
    const { experiment, filename, data } = await readFile(context);
    if ((await folder.add(experiment, filename, data)) === "exists") {
      throw refusal(400, "FILE_EXISTS", "A file of this name is stored already.");
    }
    log(`Stored ${experiment}/${filename}`);
    return context.json({ message: "Success" }, 201);
  });
  app.post("/api/condition", async (context) => {
    const { body, experiment } = await read(context);
    const among = body.conditions ?? conditions;
    if (typeof among !== "number" || !Number.isInteger(among) || among < 1 || among > 1000) {
      throw refusal(400, "INVALID_DATA", '"conditions" must be a whole number from 1 to 1000.');
    }
    return context.json({
      message: "Success",
      condition: (await folder.takeTurn(experiment)) % among,
    });
  });
  if (study)
    app.get("/", (context) => context.html(study.page, 200, { "Cache-Control": "no-cache" }));

  app.notFound((context) =>
    context.json({ error: "NOT_FOUND", message: "POST to /api/data/ or /api/condition/." }, 404),
  );
  app.onError((error, context) => {
    if (error instanceof HTTPException) {
      const { body, status } = error.getResponse();
      return context.newResponse(body, status as ContentfulStatusCode, {
        "Content-Type": "application/json",
        // The request may lie half read, and the server then drops the connection a moment later.
        ...(status === 413 && { Connection: "close" }),
      });
    }
    log(
      error instanceof FolderFull
        ? "Refused a request: the folder has reached --max-total."
        : `Could not store a request: ${error.message}`,
    );
    return context.json(
      { error: "DATA_PERSIST_ERROR", message: "The data could not be stored." },
      500,
    );
  });
  return app;
}
