import "go-wasm-exec";

/** Starts a Go program, which runs until its page or worker closes. It has set its entry points by the time that this resolves. */
export async function runEngine(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
}
