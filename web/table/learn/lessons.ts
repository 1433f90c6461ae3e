import type { Meaning } from "../protocol";
import type { Action } from "../session/session";
import { after, claiming, type Lesson, laying } from "./lesson";
import { tutorial } from "./tutorial";

function askingIfLacks(seat: number) {
  return {
    example: { seat, text: "Are you missing the jack of spades?" },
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
  steps: [
    {
      title: "Ask what they lack",
      text: "You need the jack of spades. “Do you have it?” gets a no two times in three. Turn it round, and ask $2: “are you missing the jack of spades?”",
      done: after(1),
      ...askingIfLacks(2),
      nudge: "Make yes the likely answer. Ask $2: “are you missing the jack of spades?”",
    },
    {
      title: "The same news, and still your turn",
      text: "Two players are left, so now it is an even chance either way. Ask $3 the same.",
      done: after(2),
      ...askingIfLacks(3),
      nudge: "Ask $3: “are you missing the jack of spades?”",
    },
    {
      title: "Take it",
      text: "Neither $2 nor $3 has it. Request it from the one who must.",
      done: after(3),
      ...laying(4, "JS"),
      nudge: "Only $4 is left. Tap the jack of spades, and then Lay-out.",
    },
    {
      title: "Claim the set",
      text: "The jacks are yours.",
      done: after(4),
      allows: claiming,
      nudge: "Claim the jacks.",
    },
  ],
  farewell: {
    title: "A yes keeps the turn",
    text: "Both answers teach you something, so word each question to make yes the likelier one.",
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
2 ask 3 "Do you have the king of diamonds?" no
3 pass
`,
  steps: [
    {
      title: "Watch the hands",
      text: "Everyone can see how many cards each player holds. This time there are no odds to help.",
      done: after(4),
    },
    {
      title: "One card left",
      text: "$3 does not have the king of diamonds, so you know who does. Now look at the size of that hand. Who must hold the queens? Request both.",
      done: after(6),
      ...laying(3, "QH", "QS"),
      nudge: "$2 has just one card, and it is the king of diamonds. So $3 has both the queens that you lack.",
    },
    {
      title: "Claim the queens",
      text: "No question was needed.",
      done: after(7),
      allows: claiming,
      nudge: "Claim the queens first.",
    },
    {
      title: "Finish the game",
      text: "Three kings are out, and you know where each one is. Request them, and claim.",
      done: (position) => position.turn === 0,
      allows: (action) =>
        action.type === "claim" || (action.type === "lay" && action.seat === (action.card === "KD" ? 2 : 3)),
      nudge: "$2 has the king of diamonds, and $3 the other two.",
    },
  ],
  farewell: {
    title: "Small hands give themselves away",
    text: "Once a hand is full of cards that you know, every other card is elsewhere. Games often end in one long turn.",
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
2 ask 3 "Do you have the queen of spades?" no
3 ask 1 "Do you have the jack of diamonds?" no
`,
  steps: [
    {
      title: "Listen to the questions",
      text: "An answer is proof. A question is only a hint, but a good one.",
      done: after(2),
    },
    {
      title: "Who is hunting queens?",
      text: "You lack two queens, and the odds are even. But people ask about ranks that they hold. Request the queen of clubs from whoever asked about a queen.",
      done: after(3),
      ...laying(2, "QC"),
      nudge: "It was $2 who asked for a queen, and $3 asked for a jack. Request the queen of clubs from $2.",
    },
    {
      title: "Trust the read",
      text: "Whoever asks for one particular card is often close to the set. Request the last queen too.",
      done: after(4),
      ...laying(2, "QD"),
      nudge: "Request the queen of diamonds from $2.",
    },
    {
      title: "Claim the set",
      text: "You have taken the set that $2 was after.",
      done: after(5),
      allows: claiming,
      nudge: "Claim the queens.",
    },
  ],
  farewell: {
    title: "Every question tells",
    text: "A read is a bet and not a proof, since a rival may bluff. And they are reading you in just the same way.",
  },
};

export const lessons = [keepTheTurn, countTheHands, readARival];

/** A room keeps its lesson's id where it would keep a rung's. The tutorial has none. */
export const lessonOf = (id?: string): Lesson => lessons.find((lesson) => lesson.id === id) ?? tutorial;
