// Makes sure that the tests have their browsers.
// Usage: install-browser.ts [chromium] [firefox] [webkit]. The default is Chromium.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { output, root, run } from "./build/run.ts";
import { condaEnvironment } from "./build/toolchain.ts";

// Ubuntu's Chromium is only a snap, so the system must be Debian itself.
const rootOnDebian =
  process.getuid?.() === 0 &&
  existsSync("/etc/os-release") &&
  /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

const has = (...programs: string[]) => programs.every((name) => output("which", [name]));

function aptInstall(...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update"], { env });
  run("apt-get", ["install", "--yes", "--quiet", "--no-install-recommends", ...args], { env });
}

const installers: Record<string, () => void> = {
  chromium() {
    const programs = ["chromium", "chromium-headless-shell"];
    if (rootOnDebian && !has(...programs)) aptInstall(...programs, "fonts-liberation");
    if (!has("chromium")) run("npx", ["playwright", "install", "chromium"]);
  },
  webkit() {
    if (has("WebKitWebDriver", "Xvfb")) return;
    const packages = ["webkit2gtk-driver", "xvfb"];
    if (rootOnDebian) return aptInstall(...packages);
    console.error(`The WebKit tests need Linux and: sudo apt-get install ${packages.join(" ")}`);
    process.exit(1);
  },
  firefox() {
    const libraries = ["libgtk-3-0", "libasound2", "libx11-xcb1"];
    if (rootOnDebian && !output("dpkg", ["--status", ...libraries])) aptInstall(...libraries);
    condaEnvironment(
      join(root, ".cache", "firefox"),
      join("tests", "cross-browser", "environment.yml"),
      "Firefox comes from conda-forge. Install micromamba, mamba or conda and run this again.",
    );
  },
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ["chromium"]) {
  const install = installers[name];
  if (!install) throw new Error(`No browser "${name}". Browsers: ${Object.keys(installers)}`);
  install();
}
