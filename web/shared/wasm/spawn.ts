/** A worker, and a promise that rejects if its script cannot be run. */
export interface Spawned {
  worker: Worker;
  broken: Promise<never>;
}

export function spawn(script: URL): Spawned {
  const worker = new Worker(script, { type: "module" });
  const broken = new Promise<never>((_, fail) => worker.addEventListener("error", fail));
  broken.catch(() => {});
  return { worker, broken };
}
