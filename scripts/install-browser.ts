// Makes sure that the browser tests have a Chromium.

import { existsSync, readFileSync } from "node:fs";
import { output, run } from "./build/run.ts";

// Ubuntu's package of that name is only a snap, so the system must be Debian itself.
const onDebian =
  existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

if (!output("chromium", ["--version"])) {
  if (onDebian && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update"], { env });
    run("apt-get", ["install", "--yes", "chromium"], { env });
  } else {
    run("npx", ["playwright", "install", "chromium"]);
  }
}
