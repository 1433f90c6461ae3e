import { readdirSync, readFileSync } from "node:fs";
import compile from "icu-minify/compile";
import { causeOf } from "../shared/words";
import { Catalogue } from "../shared/words/catalogue";
import { wordsFrom } from "../shared/words/words";

/** A language's messages, as they stand in its files. */
export function textsIn(language) {
  const folder = new URL(`../../locales/${language}/`, import.meta.url);
  return Object.assign(
    {},
    ...readdirSync(folder).map((file) => JSON.parse(readFileSync(new URL(file, folder), "utf8"))),
  );
}

const compiled = {};

export function compiledIn(language) {
  compiled[language] ??= Object.fromEntries(
    Object.entries({ ...textsIn("en"), ...textsIn(language) }).map(([kind, text]) => [kind, compile(text)]),
  );
  return compiled[language];
}

/** Words messages as a page does. Rich text has a card as its code in brackets. */
export function wordsIn(language = "en") {
  const catalogue = new Catalogue(language, language === "en" ? "en-GB" : language, compiledIn(language));
  return wordsFrom({
    catalogue: () => catalogue,
    hasLocalLetters: () => false,
    drawCard: (card, mark) => `[${card}]${mark}`,
  });
}

/** What a player reads, in English, of the error that some work ends in. */
export async function refusalOf(work) {
  try {
    await (typeof work === "function" ? work() : work);
  } catch (error) {
    return wordsIn()(causeOf(error));
  }
  throw new Error("it was not refused");
}
