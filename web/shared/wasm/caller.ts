import { type Remote, wrap } from "comlink";
import type { Spawned } from "./spawn";

/** Makes calls of what a worker exposes. Comlink alone would wait for ever on one that never started. */
export function caller<Exposed>({ worker, broken }: Spawned) {
  const remote = wrap<Exposed>(worker);
  return <T>(call: (remote: Remote<Exposed>) => Promise<T>): Promise<T> => Promise.race([call(remote), broken]);
}
