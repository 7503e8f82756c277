// Starts Firefox or WebKit under its WebDriver server. scripts/install-browser.ts installs both.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Builder, type WebDriver } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { root } from "../../scripts/build/run.ts";

export interface Session {
  driver: WebDriver;
  stop(): Promise<void>;
}

interface Launch {
  server: string[];
  env: Record<string, string>;
  capabilities: object;
  display?: ChildProcess;
}

async function launch({ server, env, capabilities, display }: Launch): Promise<Session> {
  const port = await findFreePort("127.0.0.1");
  const url = `http://127.0.0.1:${port}`;
  const [command = "", ...args] = [...server, "--host=127.0.0.1", `--port=${port}`];
  const running = spawn(command, args, { env: { ...process.env, ...env }, stdio: "ignore" });
  const end = () => {
    running.kill();
    display?.kill();
  };
  try {
    await once(running, "spawn");
    await waitForServer(url, 60_000);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    return { driver, stop: () => driver.quit().finally(end) };
  } catch (error) {
    end();
    throw error;
  }
}

export function firefox(): Promise<Session> {
  const bin = join(root, ".cache", "firefox", "bin");
  return launch({
    server: [join(bin, "geckodriver"), "--websocket-port=0"],
    // Without this, Firefox ignores the preference below and asks Mozilla for its settings.
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: join(bin, "FirefoxApp", "firefox"),
        args: ["-headless"],
        prefs: { "services.settings.server": "data:,#remote-settings-dummy/v1" },
      },
    },
  });
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function webkit(): Promise<Session> {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1100x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(display.stdout, "data");
  return launch({
    server: ["WebKitWebDriver"],
    env: {
      DISPLAY: `:${Number(String(number))}`,
      GDK_BACKEND: "x11",
      // An emulated graphics card is slow, but screenshots can hang without it.
      WEBKIT_DISABLE_COMPOSITING_MODE: process.env.RELATA_SCREENSHOTS ? "0" : "1",
    },
    capabilities: { browserName: "MiniBrowser" },
    display,
  });
}
