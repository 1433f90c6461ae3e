// First, so that the engine is on its way while the rest starts.
import "./engine/engine";
import { mount } from "../shared/mount";
import { keepForOffline } from "../shared/offline";
import { App, startFailure } from "./App";
import { onKey } from "./board/keyboard";
import { advise } from "./coach/advice";
import { startCoach } from "./coach/ask";
import { seekParBeforeAWin } from "./coach/par";
import { engine, startEngine } from "./engine/engine";
import { coachSearcher, reasonOf } from "./engine/searcher";
import { watchGame } from "./game/notices";
import { openFromAddress } from "./game/open";
import { current } from "./game/session";
import { checkImportsWith } from "./storage/backup";
import { allSaves } from "./storage/saves";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/coach.css";
import "./styles/dialogs.css";

async function start(): Promise<void> {
  const newcomer = allSaves().length === 0;
  await startEngine();
  checkImportsWith((save) => engine("checkHistory", save.layout, save.steps, save.done));
  await openFromAddress();
  if (newcomer && current().view.steps.length === 0) advise({ kind: "welcome" });
  addEventListener("keydown", onKey);
  watchGame();
  startCoach();
  seekParBeforeAWin();
  // The rest can wait until the board has been drawn.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  coachSearcher.warm();
  keepForOffline("solitaire");
}

mount(<App />);
start().catch((error) => {
  startFailure.value = reasonOf(error);
});
