import { signal } from "@preact/signals";
import { requiredContext } from "../../shared/context";
import type { Page } from "../../shared/page/page";
import { Settings } from "../../shared/store/settings";
import type { Words } from "../../shared/words";
import { Adviser } from "../coach/advice";
import { Guide } from "../coach/guide";
import { Help } from "../coach/help";
import { Meter } from "../coach/meter";
import { Moves } from "../coach/moves";
import { Targets } from "../coach/targets";
import type { Engine } from "../engine/engine";
import type { Searchers } from "../engine/searcher";
import { Dealer } from "../game/dealer";
import { Session } from "../game/session";
import { bestWin } from "../stored/saves";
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
  | "turning"
  | "goal"
  | "compare"
  | "find"
  | "paused"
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
  readonly targets: Targets;
  readonly meter: Meter;
  readonly words: Words;
  /** The card whose copies are lit. */
  readonly sought = signal<string | undefined>(undefined);
  /** A key has been pressed, outside any field that calls up a keyboard on the screen. */
  readonly hasKeyboard = signal(false);
  /** The one dialog that is open. */
  readonly dialog = signal<DialogName | null>(null);

  constructor(
    { store, clock, words }: Page,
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
    this.targets = new Targets(this.session, searchers.targets);
    this.meter = new Meter(this.session, searchers.coach);
    this.words = words;
    this.session.events.on("opened", (_, how) => {
      if (how !== "moved") this.sought.value = undefined;
    });
  }

  readonly openDialog = (name: DialogName): void => {
    this.adviser.pause();
    this.dialog.value = name;
  };

  readonly closeDialog = (): void => {
    this.dialog.value = null;
    this.dealer.bin.settle();
  };

  readonly find = (card: string): void => {
    this.closeDialog();
    this.adviser.dismiss();
    this.sought.value = card;
  };

  /** The challenger's moves are help to a player who has not yet won the deal. */
  readonly compare = (): void => {
    const { store, current } = this.session;
    if (!bestWin(store, current.save)) this.session.note({ aided: true });
    this.openDialog("compare");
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
