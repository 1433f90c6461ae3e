import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "icu-minify/format";
import type { ComponentChildren } from "preact";
import type { Message, Tag, Value } from "./message";

/** Each language under its own name. */
export const languageNames = { en: "English", es: "Español", fr: "Français", de: "Deutsch" } as const;
export type Language = keyof typeof languageNames;
export const languages = Object.keys(languageNames) as Language[];

export type Compiled = Record<string, CompiledMessage>;

// While a message is being worded, Unicode's noncharacters mark its cards and names. A card's code follows its end.
const [cardStart, cardEnd, nameStart] = ["\uFDD0", "\uFDD1", "\uFDD2"];
const marks = /[\uFDD0-\uFDD2]/g;
const markedCard = /\uFDD0[^\uFDD1]*\uFDD1(..[.,;:?]?)/;

const unmarked = (text: string): string => text.replace(/\uFDD1../g, "").replace(marks, "");
const initial = (text: string): string => unmarked(text).toLowerCase().normalize("NFD").replace(/^h/, "").charAt(0);

const builtInForms: Record<string, (text: string) => string> = {
  // A name is left alone, since its mark comes first.
  cap: (text) => text.replace(/^[\uFDD0¿¡]*./u, (start) => start.toUpperCase()),
  initial,
  vowel: (text) => String(/[aeiou]/.test(initial(text))),
};

/** Making one of Intl's formats takes far longer than using it. */
function remembered<T, Options>(Format: new (locale?: Intl.LocalesArgument, options?: Options) => T) {
  const made = new Map<string, T>();
  return (locale?: Intl.LocalesArgument, options?: Options): T => {
    const key = JSON.stringify(options) ?? "";
    const known = made.get(key) ?? new Format(locale, options);
    made.set(key, known);
    return known;
  };
}

/** Draws a card that a sentence names, with the punctuation that follows it. */
export type DrawCard = (card: string, mark: string) => ComponentChildren;

interface Tagged {
  kind: string;
  args?: Record<string, Value | Tag>;
}

/** One language's messages, and the way to word them. */
export class Catalogue {
  readonly formatters: FormatOptions["formatters"] = {
    getDateTimeFormat: remembered(Intl.DateTimeFormat),
    getNumberFormat: remembered(Intl.NumberFormat),
    getPluralRules: remembered(Intl.PluralRules),
  };

  constructor(
    readonly language: Language,
    /** The language as this player's region writes dates and numbers. */
    readonly locale: string,
    private readonly messages: Compiled,
  ) {}

  text(message: Message): string {
    return unmarked(this.word(message, ""));
  }

  rich({ kind, args = {} }: Tagged, drawCard: DrawCard): ComponentChildren[] {
    const draw = (piece: ComponentChildren): ComponentChildren[] =>
      typeof piece === "string"
        ? piece.split(markedCard).map((part, i) => (i % 2 ? drawCard(part.slice(0, 2), part.slice(2)) : unmarked(part)))
        : [piece];
    const drawing = Object.entries(args).map(([name, value]) => [
      name,
      typeof value === "function" ? (pieces: ComponentChildren[]) => value(pieces.flatMap(draw)) : value,
    ]);
    const hasTags = Object.values(args).some((value) => typeof value === "function");
    const message = { kind, args: Object.fromEntries(drawing) };
    return [hasTags ? this.format(message, "") : this.word(message, "")].flat().flatMap(draw);
  }

  /** Gives a message in a grammatical form, such as "acc". */
  private word(message: Message, form: string): string {
    const text = String(this.format(message, form));
    return message.kind === "card.name"
      ? `${cardStart}${text}${cardEnd}${message.args?.rank}${message.args?.suit}`
      : text;
  }

  private format({ kind, args = {} }: Tagged, form: string): ComponentChildren {
    const values = new Proxy(args, {
      has: (_, placeholder: string) => placeholder === "form" || (placeholder.split("_")[0] ?? "") in args,
      get: (_, placeholder: string) =>
        placeholder === "form" ? form : this.argument({ kind, args }, placeholder, form),
    });
    return format(this.messages[kind] ?? kind, this.locale, values as FormatValues<ComponentChildren>, {
      formatters: this.formatters,
      formats: { number: { percent: { style: "percent" } } },
    });
  }

  /** Words a placeholder such as card, card_acc or card_acc_cap. */
  private argument(of: Tagged, placeholder: string, inherited: string): Value | Tag | undefined {
    const [name = "", ...forms] = placeholder.split("_");
    const change = builtInForms[forms.at(-1) ?? ""];
    if (change) return change(String(this.argument(of, placeholder.replace(/_[^_]+$/, ""), inherited)));
    const value = of.args?.[name];
    if (typeof value === "object") return this.word(value, forms[0] ?? inherited);
    if (typeof value !== "string" && typeof value !== "boolean") return value;
    return (of.kind === "player.named" ? nameStart : "") + String(value).replace(marks, "");
  }
}
