import { effect } from "@preact/signals";
import type { Stage } from "../board/stage";
import type { Solitaire } from "../play/solitaire";

const restBeforeThinking = 120;
const solutionPace = 260;
const planPace = 450;
const homePace = 65;

/** Plays solutions and plans, at a pace that the eye can follow. */
export function playWhatRuns({ adviser, moves }: Solitaire, stage: Stage): void {
  effect(() => {
    const shown = adviser.advice.value;
    if (!shown || !("running" in shown) || !shown.running || !stage.settled.value) return;
    const isPlan = shown.kind === "hint";
    const rest = isPlan ? shown.steps.slice(shown.taken).flatMap((step) => step.moves) : adviser.restOfWin.value;
    const pace = rest.every((move) => move.endsWith("-f")) ? homePace : isPlan ? planPace : solutionPace;
    const timer = setTimeout(() => moves.playShown(), stage.paced(pace));
    return () => clearTimeout(timer);
  });
}

export function thinkInPauses({ session, help, meter, settings }: Solitaire): void {
  let busy: Promise<unknown> = Promise.resolve();
  effect(() => {
    const [record, metered] = [session.position.value, settings.value.meter];
    const timer = setTimeout(() => {
      busy = busy
        .then(() => (metered ? meter.read(record) : undefined))
        .then(() => help.thinkAhead(record))
        .catch(() => {});
    }, restBeforeThinking);
    return () => clearTimeout(timer);
  });
}
