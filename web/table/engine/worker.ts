import { expose } from "comlink";
import { compileEngine } from "../../shared/wasm/compile";
import { runEngine } from "../../shared/wasm/run";
import { Engine, type GoEngine } from "./engine";

// Unpacking here, and not in the page, leaves the page free to draw.
const started = compileEngine(TABLE_ENGINE).then((module) => runEngine<GoEngine>(module));
// Each call reports a failure.
started.catch(() => {});
expose(new Engine(started));
