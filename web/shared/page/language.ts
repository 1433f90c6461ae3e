import { effect, signal } from "@preact/signals";
import { drawCard } from "../cards/Card";
import type { Settings } from "../store/settings";
import { Catalogue, type Compiled, type Language, languages } from "../words/catalogue";
import { type Words, wordsFrom } from "../words/words";
import type { Preferences } from "./preferences";

/** What a browser knows of languages. */
export interface Tongues {
  /** Its user's, best first, as tags such as "es-MX". */
  wanted: readonly string[];
  /** The one that the page's address names. */
  asked?: string | null;
  load(language: Language): Promise<Compiled>;
}

const languageOf = (tag?: string | null): Language | undefined =>
  languages.find((language) => language === tag?.toLowerCase().split(/[-_]/)[0]);

export interface Speech {
  words: Words;
  /** Changes the language from now on. It fails, and changes nothing, if the catalogue cannot be fetched. */
  chooseLanguage(language: Language): Promise<void>;
}

/** Loads the language that the address, the player or the browser chose, in that order. */
export async function startSpeaking(tongues: Tongues, preferences: Settings<Preferences>): Promise<Speech> {
  const browsers = tongues.wanted.map(languageOf).find(Boolean) ?? "en";
  const chosen = () => preferences.value.language ?? browsers;
  async function load(language: Language): Promise<Catalogue> {
    const locale = tongues.wanted.find((tag) => languageOf(tag) === language) ?? language;
    return new Catalogue(language, locale, await tongues.load(language));
  }

  const asked = languageOf(tongues.asked);
  if (asked) preferences.choose({ language: asked });
  // Offline, the language that was kept is better than none.
  const current = signal(await load(chosen()).catch(() => Promise.any(languages.map(load))));
  // Another tab may choose too.
  effect(() => {
    const language = chosen();
    if (language === current.peek().language) return;
    load(language).then(
      (catalogue) => {
        if (language === chosen()) current.value = catalogue;
      },
      () => {},
    );
  });
  let wanted: Language;
  return {
    words: wordsFrom({
      catalogue: () => current.value,
      hasLocalLetters: () => preferences.value.localLetters,
      drawCard,
    }),
    async chooseLanguage(language) {
      wanted = language;
      const catalogue = await load(language);
      // A later choice may have come first.
      if (wanted !== language) return;
      current.value = catalogue;
      preferences.choose({ language });
    },
  };
}

/** The page's HTML names its catalogue in each language, and only the one in use is fetched. */
export function browserTongues(): Tongues {
  const address = new URL(location.href);
  const named = [...address.searchParams.keys()].find((name) => name.toLowerCase() === "lang") ?? "";
  const asked = address.searchParams.get(named)?.replace(/[^a-z-]+$/i, "");
  if (named) {
    // A reload would undo a later choice, and a friend who is sent the address has a language of their own.
    address.search = address.search.replace(/([?&])lang(=[^&]*)?(&|$)/gi, "$1").replace(/[?&]$/, "");
    history.replaceState(history.state, "", address);
  }
  async function load(language: Language): Promise<Compiled> {
    const link = document.querySelector<HTMLLinkElement>(`link[rel="catalogue"][hreflang="${language}"]`);
    return (await fetch(link?.href ?? "")).json();
  }
  return { wanted: navigator.languages, asked, load };
}
