import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Catalogue, DrawCard, Language } from "./catalogue";
import { type Args, type Kind, type Message, msg } from "./message";

interface Wording<Result> {
  (message: Message): Result;
  <K extends Kind>(kind: K, ...args: Args<K>): Result;
}

/** Words messages in the language of the moment. A component or an effect that calls it runs again when that changes. */
export interface Words extends Wording<string> {
  /** With tags, and with cards drawn as cards. */
  rich: Wording<ComponentChildren>;
  readonly language: Language;
  readonly locale: string;
  number(n: number, options?: Intl.NumberFormatOptions): string;
  /** Of a share from 0 to 1. */
  percent(share: number, decimals?: number): string;
  date(when: Date | number, options: Intl.DateTimeFormatOptions): string;
  /** A rank as it is printed on this player's cards: "10", "Q". */
  index(rank: string): string;
}

interface Sources {
  catalogue(): Catalogue;
  hasLocalLetters(): boolean;
  drawCard: DrawCard;
}

const messageOf = (said: Message | string, args?: unknown): Message =>
  typeof said === "string" ? { kind: said, args: args as Message["args"] } : said;

export function wordsFrom({ catalogue, hasLocalLetters, drawCard }: Sources): Words {
  const text = (said: Message | string, args?: unknown) => catalogue().text(messageOf(said, args));
  const number: Words["number"] = (n, options) =>
    catalogue().formatters.getNumberFormat(catalogue().locale, options).format(n);
  const rest: Omit<Words, "language" | "locale"> = {
    rich: (said: Message | string, args?: unknown) => catalogue().rich(messageOf(said, args), drawCard),
    number,
    percent: (share, decimals = 0) =>
      number(share, { style: "percent", minimumFractionDigits: decimals, maximumFractionDigits: decimals }),
    date: (when, options) => catalogue().formatters.getDateTimeFormat(catalogue().locale, options).format(when),
    index: (rank) => (hasLocalLetters() ? text(msg("card.index", { rank })) : rank.replace("T", "10")),
  };
  return Object.defineProperties(Object.assign(text, rest), {
    language: { get: () => catalogue().language },
    locale: { get: () => catalogue().locale },
  }) as Words;
}

export const WordsContext = createContext<Words | undefined>(undefined);

export function useWords(): Words {
  const words = useContext(WordsContext);
  if (!words) throw new Error("a component was drawn outside its page");
  return words;
}
