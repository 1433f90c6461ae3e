import type { Meaning } from "../protocol";
import type { Action } from "../session/session";
import { after, claiming, type Lesson, laying, type Step } from "./lesson";

const script = `players 3
ranks JQK
dealer 3
hand 1 JC,JD,QH,KS
hand 2 JH,QC,QD,QS
hand 3 JS,KC,KD,KH
1 ask 2 "Do you have any red jacks?" yes
1 lay 2 JH yes
1 ask 2 "Do you have the jack of spades?" no
2 ask 3 "Do you have any queens?" no
3 ask 1 "Do you have any red kings?" no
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

const steps: Step[] = [
  {
    title: "Ask a question",
    text: "Collect all four cards of a rank to win a set. You have two jacks, so hunt for the others. Ask $2: “any red jacks?”",
    done: after(1),
    allows: asking("JH", "JD"),
    nudge: "For now, ask $2 for any red jacks.",
    example: { seat: 2, text: "Do you have any red jacks?" },
  },
  {
    title: "Request a lay-out",
    text: "Yes, so your turn goes on. You hold the jack of diamonds, so $2 has the jack of hearts. Tap that card, and then Lay-out.",
    done: after(2),
    ...laying(2, "JH"),
    nudge: "Request the jack of hearts from $2.",
  },
  {
    title: "Take a chance",
    text: "It lies on the table, where anyone can use it. One jack to go. Ask $2 for the jack of spades: type it, or tap that card and then Ask.",
    done: after(3),
    allows: asking("JS", "JC"),
    nudge: "This time only ask: choose the jack of spades and $2, and press Ask.",
    example: { seat: 2, text: "Do you have the jack of spades?" },
  },
  {
    title: "A “no” ends your turn",
    text: "Now listen: every answer is true. A number on a card is the chance that the chosen player has it.",
    done: after(5),
  },
  {
    title: "Deduce",
    text: "The jack of spades is not yours, and $2 said no. So $3 has it, and it now bears their initial. Tap it, and then Lay-out.",
    done: after(6),
    ...laying(3, "JS"),
    nudge: "Not quite. Only $3 is left to hold the jack of spades: request it as a lay-out.",
  },
  {
    title: "Claim the set",
    text: "All four jacks are in your hand or on the table. Claim them now, before a “no” ends your turn.",
    done: after(7),
    allows: claiming,
    nudge: "Claim the jacks first.",
  },
  {
    title: "Use what you overheard",
    text: "$3 told $2 that they have no queens. So where are the three that you lack? Request each one. Once you have tapped a card, Why? shows the proof.",
    done: after(10),
    ...laying(2, "QC", "QD", "QS"),
    nudge: "$3 has no queens, so $2 has the other three. Request them one at a time.",
  },
  {
    title: "Claim again",
    text: "The queens are yours to take.",
    done: after(11),
    allows: claiming,
    nudge: "Claim the queens first.",
  },
  {
    title: "Finish on your own",
    text: "Only the kings are left. The size of each hand is public: who must have them? Request them one at a time.",
    done: (position) => position.turn === 0,
  },
];

export const tutorial: Lesson = {
  id: "tutorial",
  script,
  aids: "notebook",
  steps,
  farewell: {
    title: "That is the whole game",
    text: "Most sets wins. In a real game you can ask anything, such as “more hearts than spades?”, but the others are listening too. The bulb gives a hint, and Collect takes a proved set in one tap.",
  },
};
