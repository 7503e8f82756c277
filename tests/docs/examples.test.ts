// Runs each page's ```sh run blocks in order, in a scratch copy of docs/examples.

import { exec } from "node:child_process";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { root } from "../../scripts/build/run.ts";

const scratch = await mkdtemp(join(tmpdir(), "relata-docs-"));
const bin = join(scratch, "bin");
const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };

beforeAll(async () => {
  await mkdir(bin);
  await symlink(join(root, "build", "lib", "relata.js"), join(bin, "relata"));
});
afterAll(() => rm(scratch, { recursive: true }));

const docs = (await readdir(join(root, "docs"))).filter((name) => name.endsWith(".md"));
for (const page of [
  ...(await readdir(root)).filter((name) => name.endsWith(".md")),
  ...docs.map((name) => `docs/${name}`),
]) {
  const text = await readFile(join(root, page), "utf8");
  const blocks = [...text.matchAll(/^( *)```sh run\n(.*?)^\1```/gms)].map((match) => match[2]);
  if (blocks.length === 0) continue;
  describe(page, () => {
    const cwd = join(scratch, page);
    beforeAll(() => cp(join(root, "docs", "examples"), cwd, { recursive: true }));
    test.each(blocks)("%s", async (block) => {
      const ran = promisify(exec)(`set -euo pipefail\n${block}`, { cwd, env, shell: "bash" });
      await expect(ran).resolves.toHaveProperty("stdout");
    });
  });
}
