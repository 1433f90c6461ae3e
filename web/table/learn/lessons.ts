import { msg } from "../../shared/words";
import type { Meaning } from "../protocol";
import type { Action } from "../session/session";
import { after, claiming, type Lesson, laying } from "./lesson";
import { tutorial } from "./tutorial";

const question = msg("tableLesson.question.lacksJack");

function askingIfLacks(seat: number) {
  return {
    example: { seat, question, formula: "count(JS)=0" },
    allows: (action: Action, meaning?: Meaning) =>
      action.type === "ask" && action.seat === seat && meaning?.shape === "none" && meaning.about.join() === "JS",
  };
}

const keepTheTurn: Lesson = {
  id: "keep-the-turn",
  aids: "notebook",
  script: `players 4
ranks JQK
dealer 4
hand 1 JC,JD,JH
hand 2 QC,QD,KC
hand 3 QH,KD,KH
hand 4 JS,QS,KS
`,
  steps: ({ second, third, fourth }) => [
    {
      title: msg("tableLesson.keep.lack.title"),
      text: msg("tableLesson.keep.lack.text", { who: second, question }),
      done: after(1),
      ...askingIfLacks(2),
      nudge: msg("tableLesson.keep.lack.nudge", { who: second, question }),
    },
    {
      title: msg("tableLesson.keep.same.title"),
      text: msg("tableLesson.keep.same.text", { who: third }),
      done: after(2),
      ...askingIfLacks(3),
      nudge: msg("tableLesson.keep.same.nudge", { who: third, question }),
    },
    {
      title: msg("tableLesson.keep.take.title"),
      text: msg("tableLesson.keep.take.text", { who: second, other: third }),
      done: after(3),
      ...laying(4, "JS"),
      nudge: msg("tableLesson.keep.take.nudge", { who: fourth }),
    },
    {
      title: msg("tableLesson.claimTheSet"),
      text: msg("tableLesson.keep.claim.text"),
      done: after(4),
      allows: claiming,
      nudge: msg("tableLesson.claimJacksFirst"),
    },
  ],
  farewell: {
    title: msg("tableLesson.keep.end.title"),
    text: msg("tableLesson.keep.end.text"),
  },
};

const countTheHands: Lesson = {
  id: "count-the-hands",
  aids: "log",
  script: `players 3
ranks JQK
sets up
dealer 1
hand 1 JC,QC,QD,KC
hand 2 JD,JH,JS,KD
hand 3 QH,QS,KH,KS
2 lay 1 JC yes
2 claim J
2 ask 3 {count(KD)>=1} no
3 pass
`,
  steps: ({ second, third }) => [
    {
      title: msg("tableLesson.hands.watch.title"),
      text: msg("tableLesson.hands.watch.text"),
      done: after(4),
    },
    {
      title: msg("tableLesson.hands.one.title"),
      text: msg("tableLesson.hands.one.text", { who: third }),
      done: after(6),
      ...laying(3, "QH", "QS"),
      nudge: msg("tableLesson.hands.one.nudge", { who: second, other: third }),
    },
    {
      title: msg("tableLesson.hands.claim.title"),
      text: msg("tableLesson.hands.claim.text"),
      done: after(7),
      allows: claiming,
      nudge: msg("tableLesson.claimQueensFirst"),
    },
    {
      title: msg("tableLesson.hands.finish.title"),
      text: msg("tableLesson.hands.finish.text"),
      done: (position) => position.turn === 0,
      allows: (action) =>
        action.type === "claim" || (action.type === "lay" && action.seat === (action.card === "KD" ? 2 : 3)),
      nudge: msg("tableLesson.hands.finish.nudge", { who: second, other: third }),
    },
  ],
  farewell: {
    title: msg("tableLesson.hands.end.title"),
    text: msg("tableLesson.hands.end.text"),
  },
};

const readARival: Lesson = {
  id: "read-a-rival",
  aids: "notebook",
  script: `players 3
ranks JQK
dealer 1
hand 1 JC,QH,QS,KS
hand 2 JD,QC,QD,KC
hand 3 JH,JS,KD,KH
2 ask 3 {count(QS)>=1} no
3 ask 1 {count(JD)>=1} no
`,
  steps: ({ second, third }) => [
    {
      title: msg("tableLesson.read.listen.title"),
      text: msg("tableLesson.read.listen.text"),
      done: after(2),
    },
    {
      title: msg("tableLesson.read.hunt.title"),
      text: msg("tableLesson.read.hunt.text"),
      done: after(3),
      ...laying(2, "QC"),
      nudge: msg("tableLesson.read.hunt.nudge", { who: second, other: third }),
    },
    {
      title: msg("tableLesson.read.trust.title"),
      text: msg("tableLesson.read.trust.text"),
      done: after(4),
      ...laying(2, "QD"),
      nudge: msg("tableLesson.read.trust.nudge", { who: second }),
    },
    {
      title: msg("tableLesson.claimTheSet"),
      text: msg("tableLesson.read.claim.text", { who: second }),
      done: after(5),
      allows: claiming,
      nudge: msg("tableLesson.claimQueensFirst"),
    },
  ],
  farewell: {
    title: msg("tableLesson.read.end.title"),
    text: msg("tableLesson.read.end.text"),
  },
};

export const lessons = [keepTheTurn, countTheHands, readARival];

/** A room keeps its lesson's id where it would keep a rung's. The tutorial has none. */
export const lessonOf = (id?: string): Lesson => lessons.find((lesson) => lesson.id === id) ?? tutorial;
