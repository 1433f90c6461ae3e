import type { VNode } from "preact";
import { Offers } from "../home/Offers";
import { Welcome } from "../home/Welcome";
import { guidePaths } from "../shared/addresses";
import { Brand } from "../shared/Brand";
import { SiteLinks } from "../shared/SiteLinks";
import { sitePath } from "../shared/site";
import { guides } from "./guides";
import { notKept } from "./not-kept";
import type { Page } from "./page";
import { printable } from "./printable";
import { privacy } from "./privacy";

function Home({ lost }: { lost?: boolean }): VNode {
  return (
    <div class="home">
      <header>
        <Brand />
      </header>
      <main>
        <Welcome lost={lost} />
        <Offers />
      </main>
      <footer>
        <SiteLinks />
      </footer>
    </div>
  );
}

function NeedsScript({ game }: { game: string }): VNode {
  return (
    <noscript>
      <main class="stack panel">
        <h1>{game}</h1>
        <p>Playing needs JavaScript. These pages do not:</p>
        <ul>
          {Object.values(guidePaths).map(([path, name]) => (
            <li key={path}>
              <a href={sitePath(path)}>{name}</a>
            </li>
          ))}
        </ul>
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
    body: <Home />,
  },
  {
    path: "404.html",
    title: "There is no such page · Diplomat",
    description: "Check the address, or pick a game.",
    bundle: "home",
    body: <Home lost />,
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
  ...guides,
  printable,
  privacy,
  notKept,
];
