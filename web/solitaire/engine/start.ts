import "go-wasm-exec";
import type { Call } from "./types";

export async function start(module: WebAssembly.Module): Promise<Call> {
  const go = new Go();
  // It runs until the page closes, and has set its entry point by the time that run returns.
  void go.run(await WebAssembly.instantiate(module, go.importObject));
  return diplomatEngine;
}
