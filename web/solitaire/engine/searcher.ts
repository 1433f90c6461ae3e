import { caller } from "../../shared/wasm/caller";
import { spawn } from "../../shared/wasm/spawn";
import { msg, Refusal } from "../../shared/words";
import { type Reply, type SearchCalls, unwrap } from "./types";
import type { SearchWorker } from "./worker";

/** Runs searches one after another. */
export interface Searcher {
  ask<Name extends keyof SearchCalls>(
    name: Name,
    ...args: Parameters<SearchCalls[Name]>
  ): Promise<ReturnType<SearchCalls[Name]>>;
  /** Drops the searches under way. Their promises never settle. */
  cancel(): void;
}

/** Hints have one of their own, so that they never wait behind the solver. */
export type Searchers = Record<"coach" | "solver" | "deal" | "targets", Searcher>;

interface Running {
  worker: Worker;
  call: ReturnType<typeof caller<SearchWorker>>;
  started: Promise<void>;
  searches: number;
}

/** Searches in a worker, so that the board never stalls. */
export class WorkerSearcher implements Searcher {
  private running?: Running;

  /** WebAssembly never gives memory back, so a worker that is not lasting ends with its search. */
  constructor(
    private readonly module: Promise<WebAssembly.Module>,
    private readonly lasting = false,
  ) {}

  /** Starts the worker ahead of the first search. */
  warm(): Running {
    if (this.running) return this.running;
    const spawned = spawn(new URL(SOLITAIRE_WORKER, import.meta.url));
    const call = caller<SearchWorker>(spawned);
    const started = call(async (engine) => engine.start(await this.module));
    // The first search reports a failure.
    started.catch(() => {});
    this.running = { worker: spawned.worker, call, started, searches: 0 };
    return this.running;
  }

  async ask<Name extends keyof SearchCalls>(name: Name, ...args: Parameters<SearchCalls[Name]>) {
    const running = this.warm();
    running.searches++;
    const reply = await running.started
      .then(() => running.call<Reply | undefined>((engine) => engine.call(name, args)))
      .catch(() => undefined);
    if (running !== this.running && reply) return new Promise<never>(() => {});
    if (running === this.running && (!reply || (--running.searches === 0 && !this.lasting))) this.stop();
    if (!reply) throw new Refusal(msg("solBoard.searchFailed"));
    return unwrap(reply) as ReturnType<SearchCalls[Name]>;
  }

  cancel(): void {
    if (this.running?.searches) this.stop();
  }

  private stop(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }
}
