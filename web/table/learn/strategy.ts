/** One idea of good play. A bot that ignores it does worse: see the lessons in docs/bots.md. */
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
    title: "Ask about a rank or a colour",
    text: "You hold three 9s, and want the 9 of hearts. Ask for any 9s. A yes tells you just as much, and the others cannot tell which 9 you lack, or how many you hold.",
    said: [{ question: "Do you have any 9s?", yes: true }],
  },
  {
    title: "Read what the others choose",
    text: "Someone who asks about a rank usually holds some of it, and someone who requests a card lacks it. Someone who leaves a rank alone probably holds few. The notebook counts only the answers, so these signs are your edge over it, until someone bluffs.",
    said: [{ question: "Lay out the 4 of spades", yes: false }],
  },
  {
    title: "Have no favourite trick",
    text: "Naming a card of your own beside the one that you want fools a stranger. Do it every time, and whoever holds the other card knows both. The others read your choices too, so vary them.",
    cards: ["QC"],
    said: [{ question: "The 9 of hearts or the queen of clubs?", yes: true }],
  },
];
