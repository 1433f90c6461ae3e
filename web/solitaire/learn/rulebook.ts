import { type Message, msg } from "../../shared/words";
import type { GameName } from "../engine/calls";

export interface Rule {
  title: Message;
  text: Message;
  /** Piles parted by spaces, with commas between their cards. "_" is a space, ">" an arrow and "x" a cross. */
  picture: string;
}

const goal: Rule = {
  title: msg("solRules.goalTitle"),
  text: msg("solRules.goal"),
  picture: "AH > 2H > 3H > KH",
};

const anySuit: Rule = {
  title: msg("solRules.anySuitTitle"),
  text: msg("solRules.anySuit"),
  picture: "7S > 9C,8H",
};

const inSuit: Rule = {
  title: msg("solRules.inSuitTitle"),
  text: msg("solRules.inSuit"),
  picture: "7H > 9H,8H 7S x 8D",
};

const spaces: Rule = {
  title: msg("solRules.spacesTitle"),
  text: msg("solRules.spaces"),
  picture: "AD,KS > _",
};

const refills: Rule = {
  title: msg("solRules.refillsTitle"),
  text: msg("solRules.refills"),
  picture: "back QD > _",
};

const stock = (redeals: number): Rule => ({
  title: msg("solRules.stockTitle"),
  text: msg("solRules.stock", { redeals }),
  picture: "back > 5C",
});

export const rules: Record<GameName, { about: Message; rules: Rule[]; strategy: Message[] }> = {
  diplomat: {
    about: msg("solRules.diplomat"),
    rules: [goal, anySuit, spaces, stock(0)],
    strategy: [
      msg("solRules.diplomatSpace"),
      msg("solRules.diplomatKings"),
      msg("solRules.diplomatLow"),
      msg("solRules.diplomatLook"),
      msg("solRules.diplomatMiddle"),
    ],
  },
  "rows-of-four": {
    about: msg("solRules.rowsOfFour"),
    rules: [goal, anySuit, spaces, stock(2)],
    strategy: [
      msg("solRules.rowsOfFourFirst"),
      msg("solRules.rowsOfFourSpace"),
      msg("solRules.rowsOfFourOrder"),
      msg("solRules.rowsOfFourLast"),
    ],
  },
  "forty-and-eight": {
    about: msg("solRules.fortyAndEight"),
    rules: [goal, inSuit, spaces, stock(1)],
    strategy: [
      msg("solRules.fortyAndEightPile"),
      msg("solRules.fortyAndEightFill"),
      msg("solRules.fortyAndEightAces"),
      msg("solRules.fortyAndEightFirst"),
    ],
  },
  congress: {
    about: msg("solRules.congress"),
    rules: [goal, anySuit, refills, stock(0)],
    strategy: [
      msg("solRules.congressWait"),
      msg("solRules.congressKings"),
      msg("solRules.congressSingle"),
      msg("solRules.congressBuild"),
    ],
  },
};
