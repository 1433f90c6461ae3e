import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Dealer } from "../../solitaire/game/dealer";
import { Session } from "../../solitaire/game/session";
import { noteResult } from "../../solitaire/stored/results";
import { begins, unfinishedGames } from "../../solitaire/stored/saves";
import { puzzleWork } from "../../table/stored/puzzles";
import { useServer } from "../server";
import { expectAllEqual } from "./pairing";
import { steps, World } from "./world";

const server = useServer();

const weights = { move: 5, ask: 3, mark: 2, carry: 2, follow: 3, sync: 3, note: 2, finish: 2, link: 2, undo: 2 };

const stepOf = (names) =>
  fc.record({
    name: fc.oneof(...names.map((name) => ({ arbitrary: fc.constant(name), weight: weights[name] ?? 1 }))),
    n: fc.nat(23),
    thenReload: fc.nat(7).map((n) => n === 7),
  });

/** Deals, tokens and writers' names all come from here, so a run repeats. */
function seedRandomness(seed) {
  let state = seed;
  vi.spyOn(crypto, "getRandomValues").mockImplementation((array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[i] = state >>> 24;
    }
    return array;
  });
}

/** CLUMSY_RUNS=1000 CLUMSY_SEED=7 npx vitest run clumsy plays for longer, and shrinks what it finds. */
const { CLUMSY_RUNS, CLUMSY_SEED = 1 } = process.env;

let runs = 0;

function playClumsily(names, numRuns) {
  const run = fc.array(stepOf(names), { minLength: 1, maxLength: 60, size: "max" });
  const property = fc.asyncProperty(run, async (taken) => {
    seedRandomness(++runs);
    const world = new World(server.transport);
    try {
      await world.open(world.devices[0]);
      for (const step of [{ name: "dealTable" }, { name: "puzzle" }, ...taken]) await world.take(step);
      await expectAllEqual(world);
    } finally {
      await world.end();
    }
  });
  return fc.assert(property, {
    seed: Number(CLUMSY_SEED),
    numRuns,
    endOnFailure: !CLUMSY_RUNS,
    includeErrorInReport: true,
  });
}

afterEach(() => vi.restoreAllMocks());

test("a clumsy player loses nothing, makes no twins, and has true statistics", () =>
  playClumsily(Object.keys(steps), Number(CLUMSY_RUNS ?? 30)));

const faults = {
  "a friend's link replaces the game that it starts like": [
    /link is only looking/,
    () => {
      const { openRecord } = Dealer.prototype;
      vi.spyOn(Dealer.prototype, "openRecord").mockImplementation(function (text) {
        const { engine, store } = this.session;
        const own = unfinishedGames(store).find((save) => begins(save, engine("read", text)));
        if (!own) return openRecord.call(this, text);
        this.session.begin(text, { ...own, aided: true });
        this.session.abandon();
      });
    },
  ],
  "the puzzle work that is here wins over an import": [
    // A one-sided merge shows as lost work, or as devices that never agree.
    /the puzzle of|expectAllEqual/,
    () => {
      const { merge } = puzzleWork;
      const isOwn = (here, incoming) => Object.keys(incoming.boards.seen).some((writer) => writer === sawLast(here));
      const sawLast = ({ boards }) => Object.keys(boards.kept)[0]?.split(".")[0];
      vi.spyOn(puzzleWork, "merge").mockImplementation((here, incoming) =>
        isOwn(here, incoming) ? merge(here, incoming) : here,
      );
    },
  ],
  "redoing a reviewed win counts it again, with help": [
    /playOnAndRedo is only looking/,
    () => {
      const { act } = Session.prototype;
      vi.spyOn(Session.prototype, "act").mockImplementation(function (...args) {
        const done = act.apply(this, args);
        const { save } = this.current;
        if (this.won.value && save.helpedSince)
          noteResult(this.store, save, 1, { aided: { at: save.updated, moves: 1 } });
        return done;
      });
    },
  ],
};

test.each(Object.entries(faults))("it finds the fault when %s", async (_, [symptom, putBack]) => {
  putBack();
  await expect(playClumsily(Object.keys(steps), 200)).rejects.toThrow(symptom);
});
