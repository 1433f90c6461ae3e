import type { ComponentChildren } from "preact";
import { Brand } from "../shared/Brand";
import { CardFace } from "../shared/cards/Card";
import { SiteLinks } from "../shared/SiteLinks";
import { sitePath } from "../shared/site";

interface Props {
  path: string;
  name: string;
  tagline: string;
  /** Cards to fan out over the title. */
  cards?: string[];
  /** Paths and their words. The first is the main way to play. */
  ways?: [string, string][];
  children: ComponentChildren;
}

/** A page to read, which needs no script. */
export function Guide({ path, name, tagline, cards = [], ways = [], children }: Props) {
  const buttons = ways.length > 0 && (
    <p class="row">
      {ways.map(([to, words], i) => (
        <a key={to} class={i ? "button large" : "button primary large"} href={sitePath(to)}>
          {words}
        </a>
      ))}
    </p>
  );
  return (
    <div class="guide-page">
      <header>
        <Brand />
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
        <SiteLinks here={path} />
      </footer>
    </div>
  );
}
