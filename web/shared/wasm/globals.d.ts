declare module "go-wasm-exec";

/** Go's own loader, from go-wasm-exec. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Filled in by the page build. */
declare const ENGINE_FILE: string;
declare const WORKER_FILE: string;

/** Set by a Go program before it first waits. */
declare const diplomatEngine: unknown;
