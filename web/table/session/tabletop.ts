import { requiredContext } from "../../shared/context";
import type { Page } from "../../shared/page/page";
import type { Settings } from "../../shared/store/settings";
import type { Browser } from "../net/browser";
import type { Server } from "../net/host";
import type { Choices } from "../stored/choices";

/** What every screen of the table game is given. */
export interface Tabletop extends Page {
  choices: Settings<Choices>;
  browser: Browser;
  server: Server;
  /** Shows another of the table's pages without loading it, so that the engine need not start again. */
  goTo(path: string, how: "push" | "replace"): void;
}

export const [TabletopContext, useTabletop] = requiredContext<Tabletop>();
