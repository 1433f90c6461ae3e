import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onPath } from "../support/browser";

const firefox = onPath("firefox-esr", "firefox") ?? "firefox";
const onScreen = (...command) => ["xvfb-run", "-a", "-s", "-screen 0 1280x900x24", ...command];
const miniBrowser = () =>
  execFileSync("sh", ["-c", "ls /usr/lib*/webkit*gtk*/MiniBrowser /usr/lib/*/webkit*gtk*/MiniBrowser 2>&- | head -1"])
    .toString()
    .trim();

/** Playwright drives only its own builds of these engines, so these are the system's. */
export const engines = {
  Firefox: {
    driver: (port) => ["geckodriver", "--port", port, "--websocket-port", 0],
    capabilities: { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
    finger: "touch",
  },
  WebKit: {
    // Under its driver it is a private window, which has no cache for the page and its service worker to share.
    undriven: (url) => onScreen(miniBrowser(), url),
    driver: (port) => onScreen("WebKitWebDriver", `--port=${port}`),
    capabilities: {},
    // A desktop window with no touch screen.
    finger: "mouse",
  },
};

/** Starts a program with an empty home folder. The result ends it, with its browser and display. */
export async function launch(command) {
  const home = mkdtempSync(join(tmpdir(), "diplomat-engine-"));
  const [program, ...args] = command.map(String);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    // A session bus would start the desktop's services, which mount folders in the home and outlive the browser.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  };
  const child = spawn(program, args, { env, detached: true, stdio: "ignore" });
  await once(child, "spawn").catch(() => Promise.reject(new Error(`${program} is missing: run make tools`)));
  return async () => {
    if (child.exitCode === null) await Promise.all([once(child, "exit"), process.kill(-child.pid)]);
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}
