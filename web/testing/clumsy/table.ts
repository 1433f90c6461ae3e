import { expect } from "vitest";
import { RoomMemory } from "../../table/session/memory";
import { makeFriendsRoom, makeHostedRoom } from "../../table/session/open";
import { visitFriends, visitHosted } from "../../table/session/visit";
import { dropEvents, hosted, unfinishedLogs } from "../../table/stored/hosted";
import { allResults, finishedGames, records, tallies } from "../../table/stored/results";
import { allSeats, seats } from "../../table/stored/seats";
import { atRest, quickGame, roomOf, until } from "../device";
import { begins, distinct, pick } from "./model";

export async function visit(tab, room, fork = undefined) {
  tab.visit?.close();
  tab.visit = await visitHosted(tab.tabletop, room, fork);
  await rest(tab);
}

/** Lets the bots play, and tells the model what has become of the game. */
export async function rest(tab) {
  const { session, game } = tab.visit ?? {};
  if (!game) return;
  await atRest(tab.visit);
  const { position, result } = session.state.value.game;
  await until(() => !game.log.value.events || game.log.value.summary?.turn === position.turn);
  const { model } = tab.device;
  const [{ room }, { moves }] = [session, game.log.value];
  if (!model.all("log").some((log) => log.room === room && begins(moves, log.moves)))
    model.note("log", { room, moves });
  if (result) model.note("ended", { game: `${room} ${moves.at(-1)}`, room, moves, won: result.winners.includes(1) });
}

async function act(tab, action) {
  if (tab.visit?.session.state.value.phase !== "playing") return false;
  expect(await tab.visit.session.act(action)).toBe(true);
  await rest(tab);
  return true;
}

export const looks = {
  async resumeTable(tab, n) {
    await tab.store.load(hosted);
    const log = pick(unfinishedLogs(tab.store), n);
    if (log) await visit(tab, log.room, log.fork);
  },
  /** A friend's link to a room, with no seat taken. */
  async watch(tab, n, world) {
    const room = pick(world.rooms, n);
    const watching = room && (await visitFriends(tab.tabletop, room));
    if (!watching) return;
    await atRest(watching);
    watching.close();
  },
};

export const acts = {
  dealTable: async (tab) => visit(tab, roomOf(await makeHostedRoom(tab.tabletop, quickGame))),
  /** The answer is always yes, so the turn goes on. */
  ask: (tab, n) => act(tab, { type: "ask", seat: 2, text: `{count(*)<=${20 + (n % 3)}}` }),
  async finishTable(tab) {
    while (await act(tab, { type: "pass" }));
  },
  note(tab, _, world) {
    const session = tab.visit?.session;
    if (!session) return;
    const word = `<${++world.words}>`;
    session.memory.write("1.1", session.memory.notes("1.1").text + word);
    tab.device.model.note("note", { room: session.room, word });
  },
  async discardTable(tab, n) {
    await tab.store.load(hosted);
    const log = pick(unfinishedLogs(tab.store), n);
    if (!log) return;
    dropEvents(tab.store, log);
    tab.device.model.note("discardedLog", log);
    expect(
      unfinishedLogs(tab.store).filter(({ room, moves }) => room === log.room && begins(moves, log.moves)),
    ).toEqual([]);
  },
  async sit(tab, _, world) {
    const path = await makeFriendsRoom(tab.tabletop, { name: "Ada" });
    world.rooms.push(roomOf(path));
    tab.device.model.note("seat", { room: roomOf(path), token: path.split("#seat=")[1] });
  },
};

export async function check(tab) {
  const { store } = tab;
  const { model } = tab.device;
  await store.load(hosted, tallies, records, seats);
  const listed = unfinishedLogs(store);
  const reaches = (log) => (other) => other.room === log.room && begins(log.moves, other.moves);
  for (const log of model.all("log")) {
    const places = [...listed, ...model.all("ended"), ...model.all("discardedLog")];
    expect(places.some(reaches(log)), `room ${log.room} was lost`).toBe(true);
  }
  for (const log of listed) {
    expect([...listed, ...model.all("ended")].filter(reaches(log)), `room ${log.room} has a twin`).toEqual([log]);
  }

  const games = (ended) => distinct(ended.map(({ game }) => game)).length;
  expect([allResults(store).length, finishedGames(store).length]).toEqual(Array(2).fill(games(model.all("ended"))));
  expect(allResults(store).filter(({ won }) => won)).toHaveLength(games(model.all("ended").filter(({ won }) => won)));

  const named = (list) => distinct(list.map(({ room, token }) => `${room} ${token}`));
  expect(named(allSeats(store)), "seats").toEqual(named(model.all("seat")));
  for (const { room, word } of model.all("note")) {
    const memory = new RoomMemory(tab, room);
    await memory.load();
    expect(memory.notes("1.1").text, "notes").toContain(word);
  }
}
