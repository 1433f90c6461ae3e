import type { ComponentChildren } from "preact";
import { type GuideName, guideAddress, guidePath } from "../shared/addresses";
import { Brand } from "../shared/Brand";
import { CardFace } from "../shared/cards/Card";
import { SiteLinks } from "../shared/SiteLinks";
import { sitePath } from "../shared/site";
import { languageNames, languages, useWords, type Words } from "../shared/words";

interface Props {
  /** Without one it links no translations. */
  guide?: GuideName;
  name: string;
  tagline: string;
  /** Cards to fan out over the title. */
  cards?: string[];
  /** Paths and their words. The first is the main way to play. */
  ways?: [string, string][];
  children: ComponentChildren;
}

export const guidePage = (t: Words, guide: GuideName) =>
  ({ guide, path: guidePath(guide, t.language), bundle: "guide" }) as const;

function Translations({ guide }: { guide: GuideName }) {
  const t = useWords();
  return (
    <nav class="translations" aria-label={t("language.label")}>
      {languages.map((language) => (
        <a
          key={language}
          href={`${guideAddress(guide, language)}?lang=${language}`}
          hreflang={language}
          lang={language}
          aria-label={`${language}, ${languageNames[language]}`}
          aria-current={language === t.language ? "page" : undefined}
        >
          {language}
        </a>
      ))}
    </nav>
  );
}

/** A page to read, which needs no script. */
export function Guide({ guide, name, tagline, cards = [], ways = [], children }: Props) {
  const t = useWords();
  const buttons = ways.length > 0 && (
    <p class="row">
      {ways.map(([to, words], i) => (
        <a
          key={to}
          class={i ? "button large" : "button primary large"}
          href={sitePath(t.language === "en" ? to : `${to}&lang=${t.language}`)}
        >
          {words}
        </a>
      ))}
    </p>
  );
  return (
    <div class="guide-page">
      <header>
        <Brand />
        {guide && <Translations guide={guide} />}
      </header>
      <main>
        <div class="guide-head">
          <div class="guide-fan" aria-hidden="true">
            {cards.map((card) => (
              <CardFace key={card} card={card} />
            ))}
          </div>
          <h1>{name}</h1>
          <p>{tagline}</p>
          {buttons}
        </div>
        <article class="paper panel stack">
          {children}
          {buttons}
        </article>
      </main>
      <footer>
        <SiteLinks here={guide} />
      </footer>
    </div>
  );
}
