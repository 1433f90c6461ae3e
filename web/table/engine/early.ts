// A classic script of its own, so that the engine is on its way before the page's larger script has arrived.
import { spawnWorker } from "./spawn";

if (!/[?&](room|friends)\b/.test(location.search)) spawnWorker((document.currentScript as HTMLScriptElement).src);
