import { msg } from "../../shared/words";
import type { Meaning } from "../protocol";
import type { Action } from "../session/session";
import { after, type Cast, claiming, type Lesson, laying, type Step } from "./lesson";

const script = `players 3
ranks JQK
dealer 3
hand 1 JC,JD,QH,KS
hand 2 JH,QC,QD,QS
hand 3 JS,KC,KD,KH
1 ask 2 {count(JD,JH)>=1} yes
1 lay 2 JH yes
1 ask 2 {count(JS)>=1} no
2 ask 3 {count(Q*)>=1} no
3 ask 1 {count(KD,KH)>=1} no
`;

/** Allows a question to seat 2 for any of some cards, the first of which it must include. */
const asking =
  (...cards: string[]) =>
  (action: Action, meaning?: Meaning) =>
    action.type === "ask" &&
    action.seat === 2 &&
    Boolean(
      meaning?.any && meaning.about.includes(cards[0] ?? "") && meaning.about.every((card) => cards.includes(card)),
    );

const steps = ({ second, third }: Cast): Step[] => [
  {
    title: msg("tableLesson.ask.title"),
    text: msg("tableLesson.ask.text", { who: second, question: msg("tableLesson.question.redJacksShort") }),
    done: after(1),
    allows: asking("JH", "JD"),
    nudge: msg("tableLesson.ask.nudge", { who: second }),
    example: { seat: 2, question: msg("tableLesson.question.redJacks"), formula: "count(JD,JH)>=1" },
  },
  {
    title: msg("tableRules.lay.title"),
    text: msg("tableLesson.lay.text", { who: second }),
    done: after(2),
    ...laying(2, "JH"),
    nudge: msg("tableLesson.lay.nudge", { who: second }),
  },
  {
    title: msg("tableLesson.chance.title"),
    text: msg("tableLesson.chance.text", { who: second }),
    done: after(3),
    allows: asking("JS", "JC"),
    nudge: msg("tableLesson.chance.nudge", { who: second }),
    example: { seat: 2, question: msg("tableLesson.question.hasJack"), formula: "count(JS)>=1" },
  },
  {
    title: msg("tableRules.no.title"),
    text: msg("tableLesson.listen.text"),
    done: after(5),
  },
  {
    title: msg("tableLesson.deduce.title"),
    text: msg("tableLesson.deduce.text", { who: second, other: third }),
    done: after(6),
    ...laying(3, "JS"),
    nudge: msg("tableLesson.deduce.nudge", { who: third }),
  },
  {
    title: msg("tableLesson.claimTheSet"),
    text: msg("tableLesson.claim.text"),
    done: after(7),
    allows: claiming,
    nudge: msg("tableLesson.claimJacksFirst"),
  },
  {
    title: msg("tableLesson.overheard.title"),
    text: msg("tableLesson.overheard.text", { who: second, other: third }),
    done: after(10),
    ...laying(2, "QC", "QD", "QS"),
    nudge: msg("tableLesson.overheard.nudge", { who: second, other: third }),
  },
  {
    title: msg("tableLesson.again.title"),
    text: msg("tableLesson.again.text"),
    done: after(11),
    allows: claiming,
    nudge: msg("tableLesson.claimQueensFirst"),
  },
  {
    title: msg("tableLesson.alone.title"),
    text: msg("tableLesson.alone.text"),
    done: (position) => position.turn === 0,
  },
];

export const tutorial: Lesson = {
  id: "tutorial",
  script,
  aids: "notebook",
  steps,
  farewell: {
    title: msg("tableLesson.end.title"),
    text: msg("tableLesson.end.text"),
  },
};
