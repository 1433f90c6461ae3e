import { expose } from "comlink";
import { runEngine } from "../../shared/wasm/run";
import type { Call, Reply } from "./types";

/** The engine as a worker offers it. */
export class SearchWorker {
  private engine?: Call;

  async start(module: WebAssembly.Module): Promise<void> {
    this.engine = await runEngine<Call>(module);
  }

  call(name: string, args: unknown[]): Reply | undefined {
    return this.engine?.(name, ...args);
  }
}

expose(new SearchWorker());
