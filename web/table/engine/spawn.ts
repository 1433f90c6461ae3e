import { type Spawned, spawn } from "../../shared/wasm/spawn";

/** Returns the page's one worker, which fetches the engine as soon as it exists. Its file lies beside `script`. */
export function spawnWorker(script: string): Spawned {
  // The page's script and early.ts are bundled apart, so the window hands the worker from one to the other.
  const shared = window as { diplomatWorker?: Spawned };
  shared.diplomatWorker ??= spawn(new URL(TABLE_WORKER, script));
  return shared.diplomatWorker;
}
