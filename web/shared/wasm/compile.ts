/** Unpacks and compiles a game's engine while it downloads. The file is named from the script's folder. */
export async function compileEngine(file: string): Promise<WebAssembly.Module> {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const wasm = response.body.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}
