import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Runs one command of the binary under test, and returns what it printed. */
export function diplomat(args, input = "") {
  return execFileSync(process.env.DIPLOMAT_BINARY, args, { input, encoding: "utf8", maxBuffer: 2 ** 26 });
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

/**
 * Starts the real server on a free port with a new database. After stop(), start() brings it back with the same
 * address and database. close() ends it for good.
 */
export async function startServer(flags = []) {
  const dir = mkdtempSync(join(tmpdir(), "diplomat-db-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const db = join(dir, "rooms.db");
  let child = null;
  let log = "";
  const running = () => child !== null && child.exitCode === null && child.signalCode === null;

  async function start() {
    const args = ["serve", "--addr", `127.0.0.1:${port}`, "--db", db, ...flags];
    child = spawn(process.env.DIPLOMAT_BINARY, args, { stdio: ["ignore", "ignore", "pipe"] });
    child.stderr.on("data", (text) => {
      log += text;
    });
    while (!(await fetch(`${url}/healthz`).catch(() => null))?.ok) {
      if (!running()) throw new Error(`the server stopped: ${log}`);
      await sleep(50);
    }
  }

  async function stop(signal = "SIGTERM") {
    if (!running()) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async function close() {
    await stop("SIGKILL");
    rmSync(dir, { recursive: true, force: true });
  }

  await start();
  return { url, port, db, start, stop, close, log: () => log };
}
