import fc from "fast-check";
import { expect, test } from "vitest";
import { newDevice, openTab, sample } from "../../testing/device";
import { searcher } from "../../testing/engines";
import { readChallenge, writeChallenge } from "../game/challenge";
import { parOf } from "../stored/deals";
import { medalsFor, medalsOf } from "../stored/medals";
import { recoverPars, results, resultsOf } from "../stored/results";
import { unfinishedGames } from "../stored/saves";

async function opened(link, device = newDevice()) {
  const tab = await openTab(device);
  const notices = [];
  tab.solitaire.session.events.on("notice", (notice) => notices.push(tab.words(notice)));
  await tab.solitaire.dealer.openLink(new URLSearchParams(link));
  const play = (moves) => tab.solitaire.session.act("place", (engine) => engine("play", "", moves, []));
  return { ...tab, ...tab.solitaire, notices, play, result: () => resultsOf(tab.store, "diplomat")[0] };
}

const solutionOf = async ({ session }) => (await searcher.ask("outlook", session.current.view.layout)).moves;
const challengeSample = () => sample("solitaire/samples/challenge-v1.txt").trim().split("?")[1].replace("#", "&");

test("medals: a win, fewer moves than the coach, and par; any win beats a coach that lost", () => {
  const scores = [
    { moves: 290 },
    { moves: 289 },
    { moves: 240 },
    { moves: 900, coach: 0 },
    { moves: undefined, coach: 0 },
  ];
  expect(scores.map((score) => medalsFor({ coach: 290, par: 240, ...score }).join())).toEqual([
    "win",
    "win,coach",
    "win,coach,par",
    "win,coach",
    "win",
  ]);
});

test("the target is the coach's own game, is no help, and stays with the result", async () => {
  const tab = await opened("deal=5");
  const coach = await searcher.ask("coach", tab.session.current.view.layout);
  tab.session.note({ coach });
  await tab.targets.seek("coach");
  const moves = await solutionOf(tab);
  tab.play(moves);
  expect(coach).toBeGreaterThan(200);
  expect(tab.result().unaided).toMatchObject({ moves: moves.length, coach });
});

test("targets that come after the win, and after the next deal, still give their medals", async () => {
  const tab = await opened("deal=5");
  const moves = await solutionOf(tab);
  const seeking = [tab.targets.seek("coach"), tab.targets.seek("par")];
  tab.play(moves);
  tab.dealer.openDeal("diplomat", "6");
  await Promise.all([...seeking, tab.targets.seek("coach")]);
  expect(tab.result().unaided).toMatchObject({ moves: moves.length, coach: 290, par: 240 });
  expect(tab.session.current.save).toMatchObject({ deal: "6", coach: 290 });
  expect(tab.session.current.save.par).toBeUndefined();
});

test("par is never longer than the coach's game", async () => {
  const { session, targets } = await opened("deal=5");
  session.note({ par: 300 });
  await targets.seek("coach");
  expect(parOf(session.current.save)).toBe(290);
});

test("a win that was stored with its par keeps it, whatever is worked out later", async () => {
  const tab = await opened("deal=5");
  tab.session.note({ par: 400 });
  tab.play(await solutionOf(tab));
  // As an earlier release left it: the par is with the game alone.
  const file = JSON.parse(await tab.export());
  delete file.collections["solitaire.results"]["diplomat.5"].unaided.par;
  const later = await opened("deal=6");
  await later.import(JSON.stringify(file));
  await later.store.load(results);
  expect(medalsOf(later.result())).toEqual(["win"]);
  await recoverPars(later.store, [later.result()]);
  await later.dealer.openRecord(tab.session.current.view.record);
  await Promise.all([later.targets.seek("coach"), later.targets.seek("par")]);
  expect([later.result().unaided.par, parOf(later.session.current.save)]).toEqual([400, 400]);
  expect(medalsOf(later.result())).toContain("par");
});

test("the first format of results with targets, and of a game with a challenge, imports whole", async () => {
  const tab = await opened("deal=6");
  await tab.import(sample("solitaire/samples/export-targets-v2.json"));
  await tab.store.load(results);
  expect(tab.result().unaided).toMatchObject({ moves: 251, coach: 290, par: 240, challenge: 251 });
  expect(unfinishedGames(tab.store)).toMatchObject([{ coach: 290, challenge: { elapsed: 492_000 } }]);
});

test("a challenge deals the same cards with none of its moves, and its score is the result's target", async () => {
  const tab = await opened(challengeSample());
  const { view, save } = tab.session.current;
  expect([view.deal, view.steps, save.aided, tab.adviser.advice.value.kind]).toEqual(["1", [], false, "challenge"]);
  expect(save.challenge).toMatchObject({ elapsed: 492_000, aided: true });
  const moves = save.challenge.moves.split(" ");
  tab.play(moves);
  tab.compare();
  expect(tab.result()).toMatchObject({ unaided: { challenge: moves.length } });
  expect(tab.session.current.save.aided).toBe(false);
});

test("a challenge leaves the moves of the player's own game alone, and comparing before a win is help", async () => {
  const tab = await opened("deal=1");
  tab.play(["d"]);
  await tab.dealer.openLink(new URLSearchParams(challengeSample()));
  expect(unfinishedGames(tab.store)).toMatchObject([{ steps: ["d"], aided: false, challenge: { aided: true } }]);
  tab.compare();
  expect(tab.session.current.save.aided).toBe(true);
});

test.each([
  ["cut short", (link) => link.slice(0, -60)],
  ["with moves missing", (link) => link.replace(/....&time/, "&time")],
  ["on another deal", (link) => link.replace("deal=1", "deal=2")],
])("a challenge %s is refused, with the cause and none of its moves", async (_, spoil) => {
  const tab = await opened(spoil(challengeSample()));
  expect(tab.notices).toEqual([expect.stringMatching(/^That link does not open\. Its challenge is not a whole/)]);
  expect(tab.session.current.save.challenge).toBeUndefined();
});

test("any moves come back from a challenge's link, and no junk throws", () => {
  const move = fc.constantFrom("d", "r", "1-2", "w-f", "8-f", "fca-1", "fsk-8", "fht-4");
  const roundTrip = fc.property(fc.array(move, { minLength: 1 }), fc.nat(1e6), fc.boolean(), (moves, time, aided) => {
    const sent = { moves: moves.join(" "), elapsed: 1000 * time, aided };
    expect(readChallenge(new URLSearchParams(writeChallenge(sent)))).toEqual(sent);
  });
  fc.assert(roundTrip, { seed: 1 });
  const junk = fc.oneof(fc.string(), fc.stringMatching(/^[\w-]+$/));
  const isRead = (challenge) => readChallenge(new URLSearchParams({ challenge, time: "1" }))?.moves !== "";
  fc.assert(fc.property(junk, isRead), { seed: 1, numRuns: 1000 });
});

test("a review during a game shows what blind draws cost, and it and the meter are help", async () => {
  for (const ask of [(tab) => tab.help.story(), (tab) => tab.meter.read(tab.session.position.value)]) {
    const tab = await opened("deal=617");
    tab.play(Array(40).fill("d"));
    const chance = (await ask(tab))?.at(-1).chance ?? tab.meter.chance.value;
    expect([chance < 0.8, tab.session.current.save.aided]).toEqual([true, true]);
  }
});

test("each shorter way of a win can be played on the board, and the win stands", async () => {
  const tab = await opened("deal=617");
  const moves = await solutionOf(tab);
  tab.play(moves);
  const [detour] = (await searcher.ask("detours", tab.session.position.value)).filter(({ way }) => way.length > 0);
  tab.help.tryShorterWay(detour);
  while (tab.adviser.advice.value) tab.moves.playShown();
  const way = [...moves.slice(0, detour.from), ...detour.way.flatMap((step) => step.moves)];
  expect(tab.session.current.view.moves.slice(0, way.length)).toEqual(way);
  expect(tab.result().unaided.moves).toBe(moves.length);
});
