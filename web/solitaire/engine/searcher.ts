import { compiled } from "./engine";
import { Refusal, type Reply, type SearchCalls, unwrap } from "./types";

/** Runs searches in a worker, one after another, so that they never stall the board. */
export class Searcher {
  #worker: Promise<Worker> | undefined;
  #waiting: ((reply: Reply) => void)[] = [];

  /** WebAssembly never gives memory back, so a worker that is not lasting ends with its search. */
  constructor(private readonly lasting = false) {}

  /** Starts the worker ahead of the first search. */
  warm(): Promise<Worker> {
    this.#worker ??= this.#start();
    return this.#worker;
  }

  async #start(): Promise<Worker> {
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url), { type: "module" });
    const fail = () => {
      const waiting = this.#waiting;
      this.#stop();
      for (const answer of waiting) answer({ refusal: "the search could not run: reload the page and try again" });
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Reply | undefined>) => (data ? this.#waiting.shift()?.(data) : fail());
    worker.postMessage(await compiled);
    return worker;
  }

  async ask<Name extends keyof SearchCalls>(name: Name, ...args: Parameters<SearchCalls[Name]>) {
    const reply = new Promise<Reply>((answer) => this.#waiting.push(answer));
    this.warm().then((worker) => worker.postMessage([name, ...args]));
    const answer = await reply;
    if (!this.lasting && this.#waiting.length === 0) this.#stop();
    return unwrap(answer) as ReturnType<SearchCalls[Name]>;
  }

  /** Drops the searches under way. Their promises never settle. */
  cancel(): void {
    if (this.#waiting.length > 0) this.#stop();
  }

  #stop(): void {
    this.#worker?.then((worker) => {
      worker.onmessage = null;
      worker.terminate();
    });
    this.#worker = undefined;
    this.#waiting = [];
  }
}

/** Hints have a worker of their own, so that they never wait behind the solver. It lasts, to remember its line. */
export const coachSearcher = new Searcher(true);
export const solverSearcher = new Searcher();
export const dealSearcher = new Searcher();
export const parSearcher = new Searcher();

export const reasonOf = (error: unknown) => (error instanceof Refusal ? error : new Refusal(String(error))).message;
