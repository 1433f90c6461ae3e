import { expect, test } from "vitest";
import { atRest, newDevice, openTab, roomOf, until } from "../../testing/device";
import { Knowledge } from "../session/knowledge";
import { makeHostedRoom } from "../session/open";
import { visitHosted } from "../session/visit";
import { Draft } from "./draft";

const record = "players 3\nranks JQK\ndealer 3\nhand 1 JC,JD,QH,KS\nhand 2 JH,QC,QD,QS\nhand 3 JS,KC,KD,KH\n";

/** Seat 1 is to play, and is aimed at seat 2. */
async function sitDown() {
  const { tabletop } = await openTab(newDevice());
  const order = { name: "Ada", settings: { aids: "notebook" }, practice: { record, seat: 1 } };
  const visit = await visitHosted(tabletop, roomOf(await makeHostedRoom(tabletop, order)));
  await atRest(visit);
  const { session } = visit;
  const knowledge = new Knowledge(session);
  const draft = new Draft(session, knowledge);
  async function act(action) {
    await session.act(action);
    await knowledge.refresh();
    await until(() => knowledge.odds.value?.step === session.state.value.game.position.step);
    draft.catchUp();
  }
  async function type(text) {
    draft.type(text);
    await until(() => draft.reading.value?.text === text);
  }
  return { session, knowledge, draft, act, type };
}

test("a typed lay-out is aimed at the card's proved owner, unless the player then aims it", async () => {
  const { draft, act, type } = await sitDown();
  await act({ type: "ask", seat: 3, text: "the king of diamonds?" });
  await type("lay out the king of diamonds");
  expect([draft.target.value, draft.wantsLayOut.value, draft.card.value]).toEqual([3, true, "KD"]);
  draft.aim(2);
  await draft.read();
  expect(draft.target.value).toBe(2);
});

test("a tap finishes half a question, and wipes nothing", async () => {
  const { draft, type } = await sitDown();
  await type("do you have any queens or the");
  draft.toggle(["KD"]);
  await until(() => draft.meaning.value);
  expect(draft.meaning.value.reading).toBe("Do you have a queen or the king of diamonds?");
});

test("a shape goes with its last card", async () => {
  const { draft } = await sitDown();
  draft.toggle(["KD"]);
  draft.reshape("none");
  draft.toggle(["KD"]);
  draft.toggle(["QC"]);
  expect(draft.shape.value).toBe("any");
});

test("a hinted lay-out is still one after a reload", async () => {
  const { session, knowledge, draft } = await sitDown();
  draft.fill({ seat: 3, card: "KD" });
  const again = new Draft(session, knowledge);
  expect([again.target.value, again.wantsLayOut.value]).toEqual([3, true]);
  again.toggle(["KD"]);
  again.toggle(["KC"]);
  expect(again.wantsLayOut.value).toBe(false);
});

test("the remaining jacks follow the table, and are sent by name", async () => {
  const { session, draft, act, type } = await sitDown();
  await type("all the remaining jacks?");
  expect(draft.meaning.value.about).toEqual(["JH", "JS"]);
  await act({ type: "lay", seat: 2, card: "JH" });
  await until(() => draft.meaning.value.about.length === 1);
  draft.aim(3);
  await draft.send("ask");
  expect(session.events.value.at(-1)).toMatchObject({ reading: "Do you have the jack of spades?", yes: true });
});

test("a proof beats a mark", async () => {
  const { knowledge, act } = await sitDown();
  knowledge.cycleMarks(["KD", "QC"], 2);
  await act({ type: "ask", seat: 2, text: "are you missing the king of diamonds?" });
  expect([knowledge.markOf("KD", 2), knowledge.markOf("QC", 2)]).toEqual([undefined, "yes"]);
  expect(knowledge.cycleMarks(["KD", "QC"], 2)).toBe("no");
});
