import { expect, test } from "vitest";
import { newDevice, openTab } from "../../testing/device";
import { searcher } from "../../testing/engines";
import { isSolversWin } from "../game/session";
import { wasAutomatic } from "../game/steps";
import { parOf } from "../stored/deals";
import { resultsOf } from "../stored/results";
import { unfinishedGames } from "../stored/saves";
import { statistics } from "../stored/statistics";

async function opened(link, device = newDevice()) {
  const tab = await openTab(device);
  await tab.solitaire.dealer.openLink(new URLSearchParams(link));
  const games = () => unfinishedGames(tab.store).map(({ steps }) => steps.join(" "));
  const figures = () => statistics(resultsOf(tab.store, "diplomat"));
  const play = (moves) => tab.solitaire.session.act("place", (engine) => engine("play", "", moves.split(" "), []));
  return { ...tab, ...tab.solitaire, games, figures, play };
}

const solutionOf = async ({ session }) => (await searcher.ask("outlook", session.current.view.record)).moves;

test("a friend's longer link leaves the player's game alone, even when it is played on", async () => {
  const tab = await opened("deal=7");
  tab.play("d");
  await tab.dealer.openLink(new URLSearchParams("deal=7&moves=d_d_d"));
  expect(tab.games()).toEqual(["d"]);
  tab.play("d");
  expect(unfinishedGames(tab.store)).toMatchObject([
    { done: 4, aided: true },
    { done: 1, aided: false },
  ]);
});

test("looking at a position does not stand in the way of importing that game", async () => {
  const [phone, laptop] = [await opened("deal=7"), await opened("deal=7&moves=d_d_d")];
  phone.play("d d");
  expect(await laptop.import(await phone.export())).toContain("1 solitaire game");
  expect(laptop.games()).toEqual(["d d"]);
});

test("a tab that missed another's moves goes on with a game of its own", async () => {
  const device = newDevice();
  const first = await opened("deal=1", device);
  first.play("d");
  await first.store.refresh();
  const frozen = await opened("", device);
  first.play("d d");
  frozen.play("1-f");
  for (const tab of [first, frozen, first]) await tab.store.refresh();
  expect(first.games().sort()).toEqual(["d 1-f", "d d d"]);
  expect([first, frozen].map(({ session }) => session.current.view.moves.join(" "))).toEqual(["d d d", "d 1-f"]);
});

test("a daily that is discarded and chosen in one dialog is dealt afresh, and then kept", async () => {
  const tab = await opened("daily");
  tab.play("d d");
  tab.dealer.openDeal("diplomat", "5");
  tab.dealer.bin.toggle(unfinishedGames(tab.store)[0]);
  await tab.leaveFor(() => tab.dealer.openDaily("diplomat"));
  expect(tab.session.current.view.moves).toEqual([]);
  tab.play("d");
  expect(tab.games()).toEqual(["d"]);
});

test("the guided game is one game, however often it is chosen", async () => {
  const tab = await opened("deal=5");
  for (const move of ["5-f", "5-f", "5-3"]) {
    tab.dealer.startGuide();
    tab.play(move);
    tab.dealer.openDeal("diplomat", "5");
  }
  expect(tab.games()).toEqual(["5-f 5-f 5-3"]);
});

test("a win stands as it was when it is reviewed and redone, and another way from it is a new game with help", async () => {
  const tab = await opened("deal=5");
  const moves = await solutionOf(tab);
  tab.play(moves.join(" "));
  const before = tab.figures();
  tab.help.playOnFrom(10);
  tab.moves.redo();
  expect([tab.figures(), tab.session.current.save.aided, tab.games()]).toEqual([before, false, []]);
  tab.help.playOnFrom(10);
  tab.play(moves[10]);
  expect(unfinishedGames(tab.store)).toMatchObject([{ aided: true }]);
});

test("a game that Show me plays out is no win, until the player takes its moves back and wins it", async () => {
  const tab = await opened("daily");
  tab.play("d");
  await tab.help.outlook();
  const moves = tab.adviser.restOfWin.value;
  tab.adviser.advise({ kind: "solution", running: true });
  for (const _ of moves.slice(1)) tab.moves.playShown();
  tab.play(moves.at(-1));
  expect([isSolversWin(tab.session.current), tab.session.won.value, tab.figures().won]).toEqual([true, false, 0]);
  tab.moves.rewind(1);
  tab.play(moves.join(" "));
  expect(tab.figures()).toMatchObject({ won: 1, aided: { won: 1 } });
});

test("asking for a hint when there is none is no help", async () => {
  const tab = await opened("deal=5");
  const notices = [];
  tab.session.events.on("notice", (notice) => notices.push(tab.words(notice)));
  tab.searchers.coach = { ask: async () => [] };
  await tab.help.hint();
  expect([tab.session.current.save.aided, notices]).toEqual([false, [expect.stringContaining("no move that helps")]]);
});

test("an automatic move stays automatic after going back to it, a reload and Redo", async () => {
  const device = newDevice();
  const tab = await opened("deal=1", device);
  tab.moves.draw();
  expect(tab.games()).toEqual(["d 1-f 4-f"]);
  tab.moves.rewind(1);
  await tab.store.refresh();
  const reloaded = await opened("", device);
  reloaded.moves.redo();
  expect(wasAutomatic(reloaded.session.current.view.steps, 1)).toBe(true);
});

test("a win that the solver shows is never shorter than par", async () => {
  const { session, help, adviser } = await opened("deal=1");
  session.note({ par: 400 });
  await help.outlook();
  expect(parOf(session.current.save)).toBe(adviser.restOfWin.value.length);
});

test("two deals with as many moves as each other are not taken for one", async () => {
  const { dealer, session, store } = await opened("deal=1");
  const draw = () => session.act("draw", (engine) => engine("play", "", ["d"], []));
  draw();
  dealer.openDeal("diplomat", "2");
  draw();
  dealer.openDeal("diplomat", "1");
  expect(session.current.view.deal).toBe("1");
  dealer.bin.toggle(session.current.save);
  expect(unfinishedGames(store).map((save) => dealer.bin.has(save))).toEqual([false, true]);
});
