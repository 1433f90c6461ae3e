import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A name for this machine that browsers treat as plain, insecure HTTP, like an address on a home network. */
export const insecureHost = "diplomat.test";

/** The first of these programs that is on PATH. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

/** Runs $CHROMIUM, else a Chromium on PATH, else Playwright's own. The headless shell takes half the time. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM || onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1`],
};

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const sideways = { ...phone, viewport: { width: 640, height: 360 } };
