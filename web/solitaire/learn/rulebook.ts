import type { GameName } from "../engine/types";

export interface Rule {
  title: string;
  text: string;
  /** Piles parted by spaces, with commas between their cards. "_" is a space, ">" an arrow and "x" a cross. */
  picture: string;
}

const goal: Rule = {
  title: "Send all 104 cards home",
  text: "Each of the eight foundations starts with an ace and builds up in suit to the king. You may take a foundation's top card back if a pile accepts it.",
  picture: "AH > 2H > 3H > KH",
};

const anySuit: Rule = {
  title: "Build down, in any suit",
  text: "A card goes on any card one rank higher. Only the top card of a pile moves, and a king does not go on an ace.",
  picture: "7S > 9C,8H",
};

const inSuit: Rule = {
  title: "Build down, in suit",
  text: "A card goes only on the next higher card of its own suit. Only the top card of a pile moves.",
  picture: "7H > 9H,8H 7S x 8D",
};

const spaces: Rule = {
  title: "Any card fills a space",
  text: "With spare spaces you can drag a whole run, and the game makes its single moves for you. One spare space moves two cards, and each further one doubles that.",
  picture: "AD,KS > _",
};

const refills: Rule = {
  title: "Spaces fill themselves",
  text: "Each pile starts with one card. A space takes the top card of the waste at once, or of the stock if the waste is empty. When both are gone, any card fills a space.",
  picture: "back QD > _",
};

const stock = (passes: string): Rule => ({
  title: "Draw one card at a time",
  text: `The stock turns a card onto the waste, whose top card is yours to play. ${passes}`,
  picture: "back > 5C",
});

export const rules: Record<GameName, { about: string; rules: Rule[]; strategy: string[] }> = {
  diplomat: {
    about: "Two decks, eight open piles of four, and one pass through the stock. Nearly every deal can be won.",
    rules: [goal, anySuit, spaces, stock("There is no redeal.")],
    strategy: [
      "Make a space early. It lets you dig out buried cards and reorder piles.",
      "Start spaces with kings and queens, and build long runs on them.",
      "Keep aces, 2s and 3s out of the waste, even at the cost of a space. High cards can wait there.",
      "Look before each draw: the card that you cover may not come back for a long time.",
      "Do not rush middle cards home. A 6 left on the table gives a 5 somewhere to go.",
    ],
  },
  "rows-of-four": {
    about: "Diplomat with three passes through the stock. It is the gentlest of the four, and a good one to start on.",
    rules: [goal, anySuit, spaces, stock("You may turn the waste over twice, without shuffling.")],
    strategy: [
      "Spend the first pass on clearing the dealt piles. Cards in the waste will come round again.",
      "Keep a space open for as long as you can.",
      "A redeal keeps the order, so look through the waste first and plan for what is coming.",
      "Play the last pass like Diplomat: let no low card be buried.",
    ],
  },
  "forty-and-eight": {
    about:
      "Piles build in suit, so moves are scarce and every space is precious. You get two passes through the stock.",
    rules: [goal, inSuit, spaces, stock("You may turn the waste over once, without shuffling.")],
    strategy: [
      "Work on the pile that is nearest to empty. Without a space there is little that you can do.",
      "Fill a space only with a card that others will soon build on, or when you can empty it again.",
      "Do not build on a pile that hides an ace or a 2.",
      "Use the first pass to start the foundations, and look through the waste before you turn it over.",
    ],
  },
  congress: {
    about: "Eight single cards, spaces that you cannot keep, and one pass through a long stock.",
    rules: [goal, anySuit, refills, stock("There is no redeal.")],
    strategy: [
      "Wait to empty a pile until the waste shows a card that you want on the table.",
      "Kings and queens make the best bottom cards, since long runs fit on them.",
      "Leave a single card ready to move. It is your way to rescue a low card from the waste.",
      "Every card that you build on must wait for all those above it, so build with the foundations in mind.",
    ],
  },
};
