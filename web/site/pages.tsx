import type { VNode } from "preact";
import { Offers } from "../home/Offers";
import { sitePath } from "../shared/site";

/** A page as the build draws it. The server, or the export, adds what depends on where it is hosted. */
export interface Page {
  /** From the site's root. */
  path: string;
  title: string;
  description: string;
  /** The scripts and styles that it loads. */
  bundle: "home" | "solitaire" | "table";
  /** What it shows before any script has run. */
  body: VNode;
  /** Search engines are to leave it alone. */
  unlisted?: boolean;
}

function NeedsScript({ game }: { game: string }): VNode {
  return (
    <noscript>
      <main class="stack panel">
        <h1>{game}</h1>
        <p>
          Playing needs JavaScript. <a href={sitePath()}>The rules and strategy</a> do not.
        </p>
      </main>
    </noscript>
  );
}

export const pages: Page[] = [
  {
    path: "",
    title: "Diplomat: two card games, free to play",
    description:
      "Play Diplomat solitaire, or Diplomat at the table with friends and bots. Free, with no signup and no ads.",
    bundle: "home",
    body: <Offers />,
  },
  {
    path: "404.html",
    title: "There is no such page · Diplomat",
    description: "Check the address, or pick a game.",
    bundle: "home",
    body: <Offers />,
    unlisted: true,
  },
  {
    path: "solitaire/",
    title: "Diplomat solitaire",
    description:
      "Diplomat solitaire, Rows of Four, Forty and Eight and Congress. Winnable deals, honest hints and a daily deal. Free, with no ads, and it works offline.",
    bundle: "solitaire",
    body: <NeedsScript game="Diplomat solitaire" />,
  },
  {
    path: "table/",
    title: "Diplomat at the table",
    description:
      "Ask any yes-or-no question, work out who holds what, and claim the sets. Play against bots or friends, with no signup.",
    bundle: "table",
    body: <NeedsScript game="Diplomat at the table" />,
  },
];
