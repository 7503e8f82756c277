// Runs each page's ```sh run and ```r run blocks in order, in a scratch copy of docs/examples.

import { execFile } from "node:child_process";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { root } from "../../scripts/build/run.ts";
import { condaEnvironment } from "../../scripts/build/toolchain.ts";

const scratch = await mkdtemp(join(tmpdir(), "relata-docs-"));
const bin = join(scratch, "bin");
const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };

/** What runs a block of each language, given as a file. */
const interpreters = {
  sh: () => ["bash", "-euo", "pipefail"],
  r: () => {
    const missing = "The tutorial needs R. Install micromamba, mamba or conda and run this again.";
    const tools = condaEnvironment(
      join(root, ".cache", "r"),
      "tests/docs/environment.yml",
      missing,
    );
    return [join(tools, "Rscript"), "--vanilla"];
  },
};
const installingMs = 600_000;

beforeAll(async () => {
  await mkdir(bin);
  await symlink(join(root, "build", "lib", "relata.js"), join(bin, "relata"));
});
afterAll(() => rm(scratch, { recursive: true }));

const docs = (await readdir(join(root, "docs"), { recursive: true })).filter((name) =>
  name.endsWith(".md"),
);
for (const page of [
  ...(await readdir(root)).filter((name) => name.endsWith(".md")),
  ...docs.map((name) => `docs/${name}`),
]) {
  const text = await readFile(join(root, page), "utf8");
  const blocks = [...text.matchAll(/^( *)```(sh|r) run\n(.*?)^\1```/gms)].map(
    ([, , language, code]) => [code, language],
  );
  if (blocks.length === 0) continue;
  describe(page, () => {
    const cwd = join(scratch, page);
    beforeAll(() => cp(join(root, "docs", "examples"), cwd, { recursive: true }));
    test.each(blocks)("%s", { timeout: installingMs }, async (code, language) => {
      const [command, ...options] = interpreters[language]();
      const file = join(scratch, "block");
      await writeFile(file, code);
      const ran = promisify(execFile)(command, [...options, file], { cwd, env });
      await expect(ran).resolves.toHaveProperty("stdout");
    });
  });
}
