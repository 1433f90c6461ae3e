import "go-wasm-exec";

/** Starts a Go program, which runs until its page or worker closes, and returns what it offers as `diplomatEngine`. */
export async function runEngine<Offered>(module: WebAssembly.Module): Promise<Offered> {
  const go = new Go();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
  return diplomatEngine as Offered;
}
