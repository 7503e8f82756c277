// Installs the package into an empty folder, as its users do, and uses each part of it there.
// The tarball holds the checkout as last built; the git URL builds the last commit from nothing.

import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page, test } from "@playwright/test";
import { root } from "../../scripts/build/run.ts";

const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const tools = ["vite", "typescript", "jspsych"].map((name) => `${name}@${devDependencies[name]}`);

// Nothing of the checkout may be found through the environment.
const env = {
  ...process.env,
  NO_COLOR: "1",
  FORCE_COLOR: undefined,
  RELATA_DIST: undefined,
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
};

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", 2] });
}

const sources: Record<string, (folder: string) => string> = {
  tarball(folder) {
    const packed = run(root, "npm", "pack", "-s", "--ignore-scripts", "--pack-destination", folder);
    return join(folder, packed.trim());
  },
  "git URL": () => `git+${pathToFileURL(root)}`,
};

for (const [name, source] of Object.entries(sources)) {
  test.describe(`from the ${name}`, () => {
    test.describe.configure({ mode: "serial" });
    let folder: string;
    let answers: string[];
    const bin = (program: string) => join(folder, "node_modules", ".bin", program);

    /** Starts a server, opens the address that it prints, and stops it after `use`. */
    async function visit(page: Page, [program = "", ...args]: string[], use: () => Promise<void>) {
      const server = spawn(bin(program), args, { cwd: folder, env, stdio: ["ignore", "pipe", 2] });
      try {
        let printed = "";
        server.stdout?.on("data", (text) => {
          printed += text;
        });
        const address = /http:\/\/127\.0\.0\.1:\d+\//;
        await expect.poll(() => printed).toMatch(address);
        await page.goto(printed.match(address)?.[0] ?? "");
        await use();
      } finally {
        server.kill();
      }
    }

    test.beforeAll(() => {
      test.setTimeout(30 * 60_000);
      folder = mkdtempSync(join(tmpdir(), "relata-install-"));
      writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
      run(folder, "npm", "install", "--no-audit", "--no-fund", source(folder), ...tools);
      cpSync(join(root, "tests", "install", "project"), folder, { recursive: true });
    });
    test.afterAll(() => rmSync(folder, { recursive: true }));

    test("the command line answers an analogy", () => {
      const line = run(folder, bin("relata"), "analogy", "sedan", "car", "robin", "--json");
      answers = JSON.parse(line).answers.map(({ text }: { text: string }) => text);
      expect(answers).toHaveLength(10);
      expect(answers).toContainEqual(expect.stringMatching(/bird|robin/));
    });

    test("the library gives Node the same answers", () => {
      expect(run(folder, process.execPath, "script.mjs").trim()).toBe(answers.join(" "));
    });

    test("relata serve gives the working site", async ({ page }) => {
      await visit(page, ["relata", "serve"], async () => {
        await page.getByRole("button", { name: "Analogy" }).click();
        await expect(page.locator(".complete-entry")).toHaveText(answers.slice(0, 8));
      });
    });

    test("the declarations type a project", () => {
      expect(run(folder, bin("tsc"))).toBe("");
    });

    for (const command of ["dev", "preview"]) {
      test(`a Vite project uses the library, element and plugin: vite ${command}`, async ({
        page,
      }) => {
        if (command === "preview") run(folder, bin("vite"), "build", "--logLevel", "warn");
        await visit(page, ["vite", command, "--host", "127.0.0.1", "--port", "0"], async () => {
          await expect(page.locator("#answer")).toHaveText(answers.join(" "));
          await expect(page.locator("#answer")).toHaveAttribute("title", "relata");
          await expect(page.locator("relata-puzzles").getByText("Homes")).toBeVisible();
        });
      });
    }
  });
}
