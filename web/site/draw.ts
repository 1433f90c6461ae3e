import compile from "icu-minify/compile";
import { h, type VNode } from "preact";
import { renderToStaticMarkup } from "preact-render-to-string";
import { drawCard } from "../shared/cards/Card";
import { type Language, languages, WordsContext } from "../shared/words";
import { Catalogue, type Compiled } from "../shared/words/catalogue";
import { wordsFrom } from "../shared/words/words";
import { pagesIn } from "./pages";

/** The page build writes in each language's messages. */
declare const TEXTS: Record<Language, Record<string, string>>;

function compileAll(language: Language): Compiled {
  const entries = Object.entries(TEXTS[language]).map(([kind, text]) => {
    try {
      return [kind, compile(text)];
    } catch (cause) {
      throw new Error(`${kind} is ill-formed in locales/${language}`, { cause });
    }
  });
  return Object.fromEntries(entries);
}

const catalogues = Object.fromEntries(languages.map((language) => [language, compileAll(language)]));
const drawn = languages.flatMap((language) => {
  const catalogue = new Catalogue(language, language, catalogues[language] ?? {});
  const t = wordsFrom({ catalogue: () => catalogue, hasLocalLetters: () => false, drawCard });
  const draw = (body: VNode) => renderToStaticMarkup(h(WordsContext.Provider, { value: t }, body));
  return pagesIn(t).map((page) => ({ ...page, language, body: draw(page.body) }));
});

// The page build runs this under Node, and reads what it prints.
console.log(JSON.stringify({ pages: drawn, catalogues }));
