import { expect } from "vitest";
import { writeChallenge } from "../../solitaire/game/challenge";
import { deals } from "../../solitaire/stored/deals";
import { results, resultsOf } from "../../solitaire/stored/results";
import { gamesOf, linesOf, movesOf, unfinishedGames } from "../../solitaire/stored/saves";
import { statistics } from "../../solitaire/stored/statistics";
import { searcher } from "../engines";
import { begins, distinct, pick } from "./model";

const open = (tab) => tab.solitaire.session.current;
const solution = async (layout) => (await searcher.ask("outlook", layout)).moves;
const play = (tab, moves) => tab.solitaire.session.act("place", (engine) => engine("play", "", moves, []));
const isHelped = (model, id) => model.all("helped").some((fact) => fact.id === id);

/** The player asks for a game to go: by a move in its place, or by discarding it. Its beginnings may go with it. */
function drop(model, { deal, steps, write, won }) {
  if (!write || won) return;
  const lines = model.all("line").filter((line) => line.deal === deal && !line.won);
  for (const line of lines.filter(({ moves }) => begins(moves, movesOf(steps)))) {
    model.note("dropped", { line, surely: line.write === write });
  }
}

/** Does something that may rewrite the open game, and tells the model. */
function writing(tab, action) {
  const { model } = tab.device;
  const before = open(tab).save;
  action();
  const { save, view } = open(tab);
  if (save.write === before.write) return;
  drop(model, before);
  const { deal, id, write } = save;
  const won = view.status === "won";
  model.note("line", { deal, write, won, moves: movesOf(save.steps) });
  if (before.lookedAt || before.guide || isHelped(model, before.id) || tab.reviewed === before.id)
    model.note("helped", { id });
  if (won) model.note("won", { deal, aided: isHelped(model, id), at: save.updated });
}

function giveUp(tab, save) {
  const others = gamesOf(tab.store.get(deals, `diplomat.${save.deal}`)).filter(({ write }) => write !== save.write);
  if (!save.write || save.won || save.guide === "on" || others.some((other) => !other.won && !other.givenUp)) return;
  tab.device.model.note("gaveUp", { deal: save.deal, at: tab.clock.now() });
}

/** Steps that must leave every game and every figure as it was. */
export const looks = {
  deal: (tab, n) => tab.solitaire.dealer.openDeal("diplomat", pick(["5", "6"], n)),
  daily: (tab) => tab.solitaire.dealer.openDaily("diplomat"),
  guide: (tab) => tab.solitaire.dealer.startGuide(),
  resume(tab, n) {
    const save = pick(unfinishedGames(tab.store), n);
    if (save) tab.solitaire.dealer.resume(save);
  },
  /** A friend's link that starts as the open game does, and is shorter, longer or won. */
  async link(tab, n) {
    const { layout, moves, stock } = open(tab).view;
    const longer = [...moves, ...Array(Math.min(stock, 6)).fill("d")];
    const linked = pick([longer, moves.slice(0, 1), longer, await solution(layout)], n);
    await tab.solitaire.dealer.openLink(new URLSearchParams({ layout, moves: linked.join("_") }));
  },
  /** A friend's challenge on the open deal, whose targets are then worked out. */
  async challenge(tab, n) {
    const { dealer, targets } = tab.solitaire;
    const { layout } = open(tab).view;
    const moves = (await solution(layout)).join(" ");
    const sent = writeChallenge({ moves, elapsed: 1000 * n, aided: false });
    await dealer.openLink(new URLSearchParams(`${new URLSearchParams({ layout })}&${sent}`));
    await targets.seek("coach");
    expect(open(tab).save).toMatchObject({ challenge: { moves }, coach: expect.any(Number) });
  },
  /** From the review of a win, and back to its end. */
  playOnAndRedo(tab, n) {
    if (!tab.solitaire.session.won.value) return;
    tab.reviewed = open(tab).save.id;
    tab.solitaire.help.playOnFrom(1 + n);
    while (tab.solitaire.moves.redo());
  },
};

export const acts = {
  move(tab, n) {
    const { moves } = tab.solitaire;
    for (let i = 0; i <= n % 3; i++)
      writing(tab, () => (n % 2 && moves.sendToBest({ slot: n % 8, count: 0 })) || moves.draw());
  },
  undo: (tab) => writing(tab, () => tab.solitaire.moves.undo()),
  redo: (tab) => writing(tab, () => tab.solitaire.moves.redo()),
  async review(tab) {
    const { save, view } = open(tab);
    if (!save.write || view.status === "won" || view.moves.length > 4) return;
    await tab.solitaire.help.review();
    if (save.won) tab.reviewed = save.id;
    else tab.device.model.note("helped", { id: save.id });
  },
  playOn(tab, n) {
    if (!tab.solitaire.session.won.value) return;
    tab.reviewed = open(tab).save.id;
    tab.solitaire.help.playOnFrom(n % 3);
  },
  async finish(tab) {
    const moves = await solution(open(tab).view.layout);
    writing(tab, () => tab.solitaire.moves.rewind(0));
    writing(tab, () => play(tab, moves));
  },
  async newDeal(tab) {
    const { save } = open(tab);
    const { model } = tab.device;
    if (!save.daily) giveUp(tab, save);
    await tab.solitaire.dealer.newDeal("diplomat");
    // Giving up rewrites the line, with the same moves.
    const kept = linesOf(tab.store.get(deals, `diplomat.${save.deal}`));
    const marked = kept.find(
      ({ write }) => !model.all("line").some((line) => line.deal === save.deal && line.write === write),
    );
    if (!marked) return;
    drop(model, save);
    model.note("line", { deal: save.deal, write: marked.write, won: false, moves: movesOf(save.steps) });
  },
  /** Then Daily in the same dialog, every other time. */
  discard(tab, n) {
    const { dealer, closeDialog } = tab.solitaire;
    const save = pick(
      unfinishedGames(tab.store).filter(({ write }) => write !== open(tab).save.write),
      n,
    );
    if (!save) return;
    giveUp(tab, save);
    dealer.bin.toggle(save);
    if (n % 2) dealer.openDaily("diplomat");
    closeDialog();
    drop(tab.device.model, save);
    expect(open(tab).save.write ?? "none").not.toBe(save.write);
  },
};

/** What looking must not change. */
export async function snapshot({ store }) {
  await store.load(results);
  const games = unfinishedGames(store).map(({ deal, steps, done, aided }) => ({ deal, steps, done, aided }));
  return { games, statistics: { ...statistics(resultsOf(store, "diplomat")), ended: undefined, medals: undefined } };
}

function modelStatistics(model) {
  const won = distinct(model.all("won").map(({ deal }) => deal));
  const unaided = distinct(model.all("won").flatMap(({ deal, aided }) => (aided ? [] : deal)));
  const endings = [...model.all("won"), ...model.all("gaveUp").filter(({ deal }) => !won.includes(deal))];
  const ended = [...new Set(endings.sort((a, b) => a.at - b.at).map(({ deal }) => deal))];
  return {
    played: distinct(model.all("line").map(({ deal }) => deal)).length,
    won: won.length,
    streak: ended.length - 1 - ended.findLastIndex((deal) => !won.includes(deal)),
    unaided: { won: unaided.length },
    aided: { won: won.length - unaided.length },
  };
}

export async function check({ store, device: { model } }) {
  const [lines, dropped] = [model.all("line"), model.all("dropped")];
  for (const deal of distinct(lines.map((line) => line.deal))) {
    const games = gamesOf(await store.fetch(deals, `diplomat.${deal}`));
    for (const line of lines.filter((line) => line.deal === deal && !dropped.some((fact) => fact.line === line))) {
      expect(
        games.some(({ steps }) => begins(line.moves, movesOf(steps))),
        `deal ${deal} lost ${line.moves}`,
      ).toBe(true);
    }
    for (const game of games) {
      const line = lines.find(({ write, ...line }) => line.deal === deal && write === game.write);
      expect(line && !dropped.some((fact) => fact.line === line && fact.surely), `deal ${deal} came back`).toBe(true);
      const isAlike = (other) =>
        other.id === game.id || (!other.won && other.continued === game.continued && other.guide === game.guide);
      const twin = games.find(
        (other) => other !== game && isAlike(other) && begins(movesOf(game.steps), movesOf(other.steps)),
      );
      expect(game.won ? undefined : twin, `deal ${deal} has a twin`).toBeUndefined();
    }
  }
  await store.load(results);
  expect(statistics(resultsOf(store, "diplomat"))).toMatchObject(modelStatistics(model));
}
