declare module "go-wasm-exec";

/** Go's own loader, from go-wasm-exec. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Filled in by the page build. */
declare const SOLITAIRE_ENGINE: string;
declare const SOLITAIRE_WORKER: string;
declare const TABLE_ENGINE: string;
declare const TABLE_WORKER: string;

/** Set by a Go program before it first waits. */
declare const diplomatEngine: unknown;
