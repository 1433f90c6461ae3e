/** One idea of good play. The hints and the review give the same ones as their reasons. */
export interface Idea {
  title: string;
  text: string;
  /** Cards to draw beside it. */
  cards?: string[];
  /** Questions to draw beside it, with their answers. */
  said?: { question: string; yes: boolean }[];
}

export const strategy: Idea[] = [
  {
    title: "Go for your nearest set",
    text: "Count the cards of each rank that you have still to find, and work on the rank with the fewest. It need not be one that you hold: other players’ answers find cards for you too.",
    cards: ["9C", "9D", "9S"],
  },
  {
    title: "Find first, then collect",
    text: "A request tells everyone what you want, and cards left on the table are a gift to the next player. Locate the whole set, then take it in one go. Once you are sure of a set, take it before you risk anything else.",
  },
  {
    title: "Name a card that you hold",
    text: "You want the 9 of hearts, and hold the queen of clubs. Ask about both. You know which card a yes is about. The others do not, and cannot tell which set you are after.",
    cards: ["QC"],
    said: [{ question: "The 9 of hearts or the queen of clubs?", yes: true }],
  },
  {
    title: "Turn the question round",
    text: "When a player probably lacks a card, ask whether they are missing it. The likely answer is then a yes, which keeps your turn. And if you get a no, you have found the card.",
    said: [{ question: "Are you missing the 9 of hearts?", yes: true }],
  },
  {
    title: "Read what the others choose",
    text: "Someone who asks for a card probably lacks it, and probably holds others of its rank. Someone who leaves a rank alone probably holds few. The notebook counts only the answers, so these signs are your edge over it, until someone bluffs.",
    said: [{ question: "Lay out the 4 of spades", yes: false }],
  },
  {
    title: "Think what a no would tell",
    text: "Nearly every turn ends with one, and the whole table hears it. The best question helps you whichever way it is answered, and leaves nobody else close to the set.",
  },
];
