import { signal } from "@preact/signals";
import { openSite } from "../../app/site";
import { linkParameters } from "../../shared/links";
import { prefersReducedMotion } from "../../shared/media";
import { keepForOffline } from "../../shared/offline";
import { mount } from "../../shared/page/mount";
import { playSound } from "../../shared/sound";
import { compileEngine } from "../../shared/wasm/compile";
import { causeOf, type Message } from "../../shared/words";
import { Hand } from "../board/hand";
import { Stage } from "../board/stage";
import { startEngine } from "../engine/engine";
import { WorkerSearcher } from "../engine/searcher";
import { onKey } from "../play/keyboard";
import { Solitaire, SolitaireContext } from "../play/solitaire";
import { deals } from "../stored/deals";
import { App } from "./App";
import { rememberedInTab, rememberInTab } from "./address";
import { playWhatRuns, thinkInPauses } from "./autoplay";
import { followAttention, setTargets, showEvents, watchGame } from "./reactions";
import "../styles/page.css";
import "../styles/board.css";
import "../styles/coach.css";
import "../styles/dialogs.css";
import "../styles/goal.css";

async function openFirstGame({ session, dealer, adviser }: Solitaire): Promise<void> {
  const [newcomer, remembered] = [dealer.isNewcomer(), rememberedInTab()];
  if (!remembered || !(await dealer.reopen(remembered))) await dealer.openLink(linkParameters());
  if (newcomer && session.current.view.steps.length === 0 && !adviser.advice.peek())
    adviser.advise({ kind: "welcome" });
}

async function start(): Promise<void> {
  // It is compiled once, for the page and its workers.
  const module = compileEngine(SOLITAIRE_ENGINE);
  const { engine, started } = startEngine(module);
  const failure = signal<Message | null>(null);
  const fail = (error: unknown) => {
    failure.value = causeOf(error);
  };
  started.catch(fail);

  // The coach's worker lasts, to remember its line.
  const coach = new WorkerSearcher(module, true);
  const [solver, deal, targets] = [new WorkerSearcher(module), new WorkerSearcher(module), new WorkerSearcher(module)];
  const page = await openSite();
  const solitaire = new Solitaire(page, engine, { coach, solver, deal, targets });
  const stage = new Stage({
    speed: () => solitaire.settings.value.speed,
    isReduced: prefersReducedMotion,
    play: playSound,
  });
  const hand = new Hand(solitaire.moves, stage, page.words);
  mount(
    page,
    <SolitaireContext.Provider value={solitaire}>
      <App stage={stage} hand={hand} failure={failure} />
    </SolitaireContext.Provider>,
  );
  showEvents(solitaire, stage, hand);
  await Promise.all([started, page.store.load(deals)])
    .then(() => openFirstGame(solitaire))
    .catch(fail);
  if (failure.value) return;

  rememberInTab(solitaire.session);
  addEventListener("keydown", (event) => onKey({ solitaire, hand }, event));
  watchGame(solitaire, stage);
  followAttention(solitaire);
  playWhatRuns(solitaire, stage);
  thinkInPauses(solitaire);
  // The rest can wait until the board has been drawn.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  coach.warm();
  setTargets(solitaire);
  keepForOffline("solitaire");
}

void start();
