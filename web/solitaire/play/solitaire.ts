import { signal } from "@preact/signals";
import { requiredContext } from "../../shared/context";
import type { Page } from "../../shared/page/page";
import { Settings } from "../../shared/store/settings";
import { Adviser } from "../coach/advice";
import { Guide } from "../coach/guide";
import { Help } from "../coach/help";
import { Moves } from "../coach/moves";
import { ParSeeker } from "../coach/par";
import type { Engine } from "../engine/engine";
import type { Searchers } from "../engine/searcher";
import { Dealer } from "../game/dealer";
import { Session } from "../game/session";
import { type SolitaireSettings, settingsGroup } from "../stored/settings";

export type DialogName =
  | "new"
  | "menu"
  | "settings"
  | "statistics"
  | "calendar"
  | "share"
  | "rules"
  | "keys"
  | "waste"
  | "review"
  | "story"
  | "won";

/** The solitaire with nothing drawn: the open game, and all that can be done with it. */
export class Solitaire {
  readonly settings: Settings<SolitaireSettings>;
  readonly session: Session;
  readonly dealer: Dealer;
  readonly guide: Guide;
  readonly adviser: Adviser;
  readonly moves: Moves;
  readonly help: Help;
  readonly par: ParSeeker;
  /** The one dialog that is open. */
  readonly dialog = signal<DialogName | null>(null);

  constructor(
    { store, clock }: Page,
    engine: Engine,
    readonly searchers: Searchers,
  ) {
    this.settings = new Settings(settingsGroup, store, clock);
    this.session = new Session(engine, store, clock);
    this.dealer = new Dealer(this.session, this.settings, searchers.deal);
    this.guide = new Guide(this.session);
    this.adviser = new Adviser(this.session, this.guide, searchers.solver);
    this.moves = new Moves(this.session, this.adviser, this.settings);
    this.help = new Help(this.session, this.adviser, this.moves, this.settings, searchers);
    this.par = new ParSeeker(this.session, searchers.par);
  }

  readonly openDialog = (name: DialogName): void => {
    this.adviser.pause();
    this.dialog.value = name;
  };

  readonly closeDialog = (): void => {
    this.dialog.value = null;
    this.dealer.bin.settle();
  };

  /** Closes the dialog and does something, which may be refused. */
  readonly leaveFor = async (action: () => unknown): Promise<void> => {
    this.closeDialog();
    try {
      await action();
    } catch (error) {
      this.session.refuse(error);
    }
  };
}

export const [SolitaireContext, useSolitaire] = requiredContext<Solitaire>();
