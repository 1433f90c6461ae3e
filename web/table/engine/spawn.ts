interface Spawned {
  worker: Worker;
  /** Settles if the worker's script cannot be run. */
  broken: Promise<unknown>;
}

/** The page's script and early.ts are bundled apart, so they share the worker here. */
const shared = globalThis as { diplomatEngine?: Spawned };

/** Returns the page's one worker, which fetches the engine as soon as it exists. Its file lies beside `script`. */
export function spawnWorker(script: string): Spawned {
  if (!shared.diplomatEngine) {
    const worker = new Worker(new URL(WORKER_FILE, script), { type: "module" });
    shared.diplomatEngine = { worker, broken: new Promise((fail) => worker.addEventListener("error", fail)) };
  }
  return shared.diplomatEngine;
}
