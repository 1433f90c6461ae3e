import { expect, test } from "vitest";
import { atRest, newDevice, openTab, quickGame, roomOf, until } from "../../testing/device";
import { friendsServer } from "../../testing/engines";
import { hosted, hostedLogs, unfinishedLogs } from "../stored/hosted";
import { allResults, finishedGames } from "../stored/results";
import { allSeats } from "../stored/seats";
import { makeFriendsRoom, makeHostedRoom } from "./open";
import { visitFriends, visitHosted } from "./visit";

async function sitDown({ tabletop }, room = undefined, order = quickGame) {
  const visit = await visitHosted(tabletop, room ?? roomOf(await makeHostedRoom(tabletop, order)));
  await atRest(visit);
  return visit;
}

const ask = ({ session }, most) => session.act({ type: "ask", seat: 2, text: `{count(*)<=${most}}` });

async function finish(visit) {
  while (visit.session.state.value.phase === "playing") {
    await visit.session.act({ type: "pass" });
    await atRest(visit);
  }
  await until(() => visit.game.log.value.summary?.turn === 0);
  visit.close();
}

test("sixty-one finished games evict no seat and no game, and shrink to their records", async () => {
  const tab = await openTab(newDevice(), friendsServer());
  await makeFriendsRoom(tab.tabletop, { name: "Ada" });
  const left = await sitDown(tab);
  await ask(left, 20);
  left.close();
  for (let games = 0; games < 61; games++) await finish(await sitDown(tab));
  expect([allSeats(tab.store).length, allResults(tab.store).length, finishedGames(tab.store).length]).toEqual([
    1, 61, 61,
  ]);
  expect(unfinishedLogs(tab.store)).toMatchObject([{ room: left.session.room }]);
  expect(hostedLogs(tab.store)).toHaveLength(3);
});

test("watching a room does not stand in the way of importing a seat in it", async () => {
  const server = friendsServer();
  const [phone, laptop] = [await openTab(newDevice(), server), await openTab(newDevice(), server)];
  const watching = await visitFriends(laptop.tabletop, roomOf(await makeFriendsRoom(phone.tabletop, { name: "Ada" })));
  await atRest(watching);
  expect(await laptop.import(await phone.export(true))).toEqual(["1 seat with friends"]);
  await until(() => watching.session.state.value.you === 1);
  watching.close();
});

test("a game carried away and back is the newer one, and a fork keeps both sides and both notes", async () => {
  const [phone, laptop] = [await openTab(newDevice()), await openTab(newDevice())];
  const here = await sitDown(phone);
  const { room, memory } = here.session;
  memory.write("1.1", "first");
  await laptop.import(await phone.export());
  const there = await sitDown(laptop, room);
  await ask(there, 20);
  there.session.memory.write("1.1", "second");
  await phone.import(await laptop.export());
  await until(() => here.session.events.value.length === 1);
  expect([memory.notes("1.1").text, unfinishedLogs(phone.store).length]).toEqual(["second", 1]);

  await Promise.all([ask(here, 21), ask(there, 22)]);
  memory.write("1.1", "mine");
  there.session.memory.write("1.1", "yours");
  await phone.import(await laptop.export());
  expect([memory.notes("1.1").text, unfinishedLogs(phone.store).length]).toEqual(["mine\nyours", 2]);

  await finish(there);
  await phone.import(await laptop.export());
  expect([unfinishedLogs(phone.store).length, allResults(phone.store).length]).toEqual([1, 1]);
  here.close();
});

test("opening a game on two devices is no fork", async () => {
  const [phone, laptop] = [await openTab(newDevice()), await openTab(newDevice())];
  const here = await sitDown(phone);
  await laptop.import(await phone.export());
  (await sitDown(laptop, here.session.room)).close();
  await ask(here, 20);
  await phone.import(await laptop.export());
  expect(phone.store.get(hosted, here.session.room).logs).toHaveLength(1);
  here.close();
});

test("round one phone, a full store says so and the game goes on", async () => {
  const tab = await openTab(newDevice());
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  const order = { ...quickGame, people: ["Ben", ""], bots: ["", "easy"] };
  const visit = await visitHosted(tab.tabletop, roomOf(await makeHostedRoom(tab.tabletop, order)));
  await atRest({ session: visit.people[0] });
  await until(() => tab.store.failing.value);
  IDBObjectStore.prototype.put = put;
  expect(await ask({ session: visit.people[0] }, 20)).toBe(true);
  visit.close();
  tab.close();
});
