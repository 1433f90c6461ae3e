import { expect, test } from "vitest";
import { atRest, newDevice, openTab, roomOf, until } from "../../testing/device";
import { wordsIn } from "../../testing/words";
import { Knowledge } from "../session/knowledge";
import { makeHostedRoom } from "../session/open";
import { visitHosted } from "../session/visit";
import { Draft } from "./draft";
import { shapes } from "./shapes";

const record = "players 3\nranks JQK\ndealer 3\nhand 1 JC,JD,QH,KS\nhand 2 JH,QC,QD,QS\nhand 3 JS,KC,KD,KH\n";

/** Seat 1 is to play, and is aimed at seat 2. */
async function sitDown(language = "en") {
  const { tabletop } = await openTab(newDevice());
  const order = { name: "Ada", settings: { aids: "notebook" }, practice: { record, seat: 1 } };
  const visit = await visitHosted(tabletop, roomOf(await makeHostedRoom(tabletop, order)));
  await atRest(visit);
  const { session } = visit;
  const knowledge = new Knowledge(session);
  let words = wordsIn(language);
  const t = Object.defineProperty((...said) => words(...said), "language", { get: () => words.language });
  const draft = new Draft(session, knowledge, t);
  async function speak(next) {
    words = wordsIn(next);
    draft.translate();
    await until(() => draft.reading.value?.text === draft.question.value);
  }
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
  return { session, knowledge, draft, t, act, type, speak };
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
  const { session, knowledge, draft, t } = await sitDown();
  draft.fill({ seat: 3, card: "KD" });
  const again = new Draft(session, knowledge, t);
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
  const { words, yes, line } = session.events.value.at(-1);
  expect([wordsIn()(words), yes, line]).toEqual([
    "Do you have the jack of spades?",
    true,
    "1 ask 3 {count(JS)>=1} yes",
  ]);
});

test("a proof beats a mark", async () => {
  const { knowledge, act } = await sitDown();
  knowledge.cycleMarks(["KD", "QC"], 2);
  await act({ type: "ask", seat: 2, text: "are you missing the king of diamonds?" });
  expect([knowledge.markOf("KD", 2), knowledge.markOf("QC", 2)]).toEqual([undefined, "yes"]);
  expect(knowledge.cycleMarks(["KD", "QC"], 2)).toBe("no");
});

test.each([
  ["es", "¿tienes alguna dama o el", "¿Tienes una dama o el rey de diamantes?"],
  ["fr", "as-tu une dame ou le", "As-tu une dame ou le roi de carreau\u00a0?"],
  ["de", "hast du eine Dame oder den", "Hast du eine Dame oder den Karo-König?"],
])("in %s, a tap finishes half a question, and builds every shape", async (language, half, whole) => {
  const { draft, t, type } = await sitDown(language);
  await type(half);
  draft.toggle(["KD"]);
  await until(() => draft.meaning.value);
  expect(t(draft.meaning.value.words)).toBe(whole);
  draft.toggle(["JH"]);
  for (const shape of Object.keys(shapes)) {
    draft.reshape(shape);
    await until(() => draft.meaning.value);
    expect([draft.meaning.value.shape, draft.meaning.value.about.length]).toEqual([shape, 6]);
  }
});

test("a question follows the page into another language, whether it is typed, half typed or tapped", async () => {
  const { session, draft, type, speak } = await sitDown();
  await type("are all your cards red?");
  await speak("es");
  expect([draft.text.value, draft.question.value]).toEqual(Array(2).fill("¿Todas tus cartas son rojas?"));

  await type("dame el rey de diamantes");
  await speak("de");
  expect([draft.text.value, draft.wantsLayOut.value]).toEqual(["Leg den Karo-König aus", true]);

  await type("hast du eine Dame oder");
  await speak("en");
  draft.toggle(["KD"]);
  await until(() => draft.text.value === "Do you have a queen or the king of diamonds?" && draft.meaning.value);

  draft.toggle(["JH"]);
  draft.reshape("atLeast");
  await speak("fr");
  await draft.send("ask");
  expect(session.events.value.at(-1).line).toBe("1 ask 2 {count(JH,Q*,KD)>=2} yes");
});

test("a question that a language words but cannot read is sent as its formula", async () => {
  const { session, draft, type, speak } = await sitDown();
  await type("are you missing a suit?");
  await speak("es");
  await until(() => draft.meaning.value);
  expect(draft.text.value).toBe("¿Te falta algún palo?");
  await draft.send("ask");
  expect(session.events.value.at(-1).line).toBe("1 ask 2 {suits(1,*)<4} no");
});
