import type { VNode } from "preact";
import { Offers } from "../home/Offers";
import { Welcome } from "../home/Welcome";
import { guideAddress, guideNames, guides } from "../shared/addresses";
import { Brand } from "../shared/Brand";
import { SiteLinks } from "../shared/SiteLinks";
import { useWords, type Words } from "../shared/words";
import { gameGuides } from "./guides";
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
  const t = useWords();
  return (
    <noscript>
      <main class="stack panel">
        <h1>{game}</h1>
        <p>{t("page.needsScript")}</p>
        <ul>
          {guideNames.map((guide) => (
            <li key={guide}>
              <a href={guideAddress(guide, t.language)}>{t(guides[guide].name)}</a>
            </li>
          ))}
        </ul>
      </main>
    </noscript>
  );
}

export const pagesIn = (t: Words): Page[] => [
  {
    path: "",
    title: t("home.title"),
    description: t("page.home"),
    bundle: "home",
    body: <Home />,
  },
  {
    path: "404.html",
    title: t("home.lostTitle"),
    description: t("home.checkAddress"),
    bundle: "home",
    body: <Home lost />,
    unlisted: true,
  },
  {
    path: "solitaire/",
    title: t("guides.diplomat"),
    description: t("page.solitaire"),
    bundle: "solitaire",
    body: <NeedsScript game={t("guides.diplomat")} />,
  },
  {
    path: "table/",
    title: t("guides.table"),
    description: t("page.table"),
    bundle: "table",
    body: <NeedsScript game={t("guides.table")} />,
  },
  ...gameGuides(t),
  printable(t),
  privacy(t),
  notKept(t),
];
