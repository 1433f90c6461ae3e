import { signal } from "@preact/signals";
import { randomWord } from "../../shared/random";
import type { Settings } from "../../shared/store/settings";
import { causeOf, msg, Refusal, sentences } from "../../shared/words";
import type { Searcher } from "../engine/searcher";
import type { GameName } from "../engine/types";
import { dealKey, deals, type Facts } from "../stored/deals";
import { begins, gamesOf, isSameLine, movesOf, type Save, successorOf, unfinishedGames } from "../stored/saves";
import type { SolitaireSettings } from "../stored/settings";
import { readChallenge } from "./challenge";
import type { Session } from "./session";
import { Bin, countAsGivenUp } from "./shelf";

const guidedDeal = "61186";

/** Decides which game a link, a number or a button means, and opens it in the session. Load `deals` first. */
export class Dealer {
  /** True while a winnable deal is being looked for. */
  readonly dealing = signal(false);
  readonly bin: Bin;

  constructor(
    private readonly session: Session,
    private readonly settings: Settings<SolitaireSettings>,
    private readonly searcher: Searcher,
  ) {
    this.bin = new Bin(session);
  }

  /** Whether the player has never been here. */
  isNewcomer(): boolean {
    return !this.settings.value.lastGame && this.unfinished().length === 0;
  }

  stopDealing(): void {
    this.searcher.cancel();
    this.dealing.value = false;
  }

  /** It reports whether the game would open. */
  resume(save: Save): boolean {
    this.stopDealing();
    this.bin.settle();
    try {
      if (!isSameLine(save, this.session.open.peek()?.save)) this.session.resume(save);
    } catch (error) {
      this.session.events.emit("notice", sentences([msg("solBoard.saveFailed"), causeOf(error)]), "error");
      return false;
    }
    this.settings.choose({ lastGame: save.game });
    return true;
  }

  /** Opens a numbered deal, or goes on with it if it is already under way. */
  openDeal(game: GameName, typed: string, facts: Partial<Facts> = {}): void {
    const { engine } = this.session;
    const deal = engine("dealNumber", typed);
    const known = { daily: engine("dailyDate", game, deal) || undefined, ...facts };
    const fits = (save: Save) => save.game === game && save.deal === deal && (!facts.guide || save.guide === "on");
    const begun = this.unfinished().find(fits);
    if (begun && this.resume(begun)) this.session.note({ daily: known.daily ?? begun.daily });
    else this.begin(engine("layout", game, deal), known);
  }

  /** Opens a record or a position link. It is the player's own game if that has its moves, and else only looked at. */
  async openRecord(text: string): Promise<void> {
    const { engine, store } = this.session;
    const arrived = engine("read", text);
    this.bin.settle();
    const kin = gamesOf(await store.fetch(deals, dealKey(arrived))).filter((save) => save.guide !== "on");
    // A won game stays won: only its whole record opens it again.
    const own = kin.find((save) => begins(arrived, save) && (!save.won || begins(save, arrived)));
    const moves = arrived.moves.length;
    if (own && this.resume(reaching(own, moves))) {
      if (moves > 0 && this.session.current.view.moves.length > moves) this.session.events.emit("playedOn", moves);
      return;
    }
    this.begin(text, {
      ...(moves > 0 && { aided: true, lookedAt: arrived.status === "won" ? "theirs" : "seen" }),
      daily: engine("dailyDate", arrived.game, arrived.deal) || undefined,
    });
  }

  /** Deals a random game, by the player's choices. It gives up the open game if that is of the same kind. */
  async newDeal(game: GameName): Promise<void> {
    const { winnableOnly, difficulty } = this.settings.value;
    const seed = randomWord();
    const found = winnableOnly && (await this.findWinnable(game, seed));
    const left = this.session.open.peek()?.save;
    if (left?.game === game && !left.daily) {
      countAsGivenUp(this.session, left);
      this.session.abandon();
    }
    // A first visit borrows an old daily deal, which is not played as that day's.
    const facts = { daily: undefined, ...(found && difficulty !== "any" && { difficulty }) };
    this.openDeal(game, found || String(seed + 1), facts);
  }

  startGuide(): void {
    this.openDeal("diplomat", guidedDeal, { guide: "on", aided: true });
  }

  openDaily(game: GameName, date = this.session.clock.today.peek()): void {
    this.openDeal(game, this.session.engine("daily", game, date), { daily: date });
  }

  /** Goes back to the unfinished game of this kind that was played last, or of any kind, or else deals one. */
  async switchTo(game?: GameName): Promise<void> {
    this.bin.settle();
    if (!this.waiting(game).some((save) => this.resume(save)))
      await this.newDeal(game ?? (this.settings.value.lastGame || "diplomat"));
  }

  /** Opens the game that a tab had before it was reloaded, as it now stands. It reports whether there is one. */
  async reopen(remembered: Save): Promise<boolean> {
    const deal = await this.session.store.fetch(deals, dealKey(remembered));
    // Where the browser stores nothing, the tab's memory is all that there is.
    if (!remembered.write || !deal) return this.resume(remembered);
    const stored = successorOf(deal, remembered);
    // Only the tab knows where the player is in a won game.
    const isStepping = stored?.won && stored.write === remembered.write;
    return stored !== undefined && this.resume(isStepping ? remembered : stored);
  }

  /** Opens what an address asks for. */
  async openLink(link: URLSearchParams): Promise<void> {
    const { engine, events } = this.session;
    const [named, deal, layout, daily, moves] = ["game", "deal", "layout", "daily", "moves"].map((name) =>
      link.get(name),
    );
    let game: GameName | undefined;
    try {
      game = named ? engine("gameName", named) : undefined;
      const cards = () => layout || engine("layout", game ?? "diplomat", deal ?? "");
      if (link.has("challenge")) return await this.openChallenge(cards(), link);
      if (layout || (deal && moves && daily === null))
        return await this.openRecord(engine("linked", cards(), moves ?? ""));
      if (daily !== null) return this.openDaily(game ?? "diplomat", daily || undefined);
      if (deal) return this.openDeal(game ?? "diplomat", deal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.switchTo(game);
      return events.emit("notice", sentences([msg("solBoard.linkFailed"), error.words]), "error");
    }
    await this.switchTo(game);
    this.followLatest(game);
  }

  /** Opens a deal against someone's win of it. Their moves are kept for comparing, and are not put on the board. */
  private async openChallenge(layout: string, link: URLSearchParams): Promise<void> {
    const { engine, events, clock } = this.session;
    const challenge = readChallenge(link);
    const start = engine("linked", layout, "");
    if (!challenge || !engine("wins", start, challenge.moves)) throw new Refusal(msg("solGoal.challengeDamaged"));
    await this.openRecord(start);
    const at = Math.max(clock.now(), (this.session.current.save.challenge?.at ?? 0) + 1);
    this.session.note({ challenge: { ...challenge, at } });
    events.emit("challenged");
  }

  /** The page opened before another device's games had arrived. Until the player acts, it goes to the one played last. */
  private followLatest(game?: GameName): void {
    const { store, events } = this.session;
    let opened = this.session.current.save.id;
    const follow = () => {
      const [latest] = this.waiting(game);
      if (this.session.current.save.id !== opened) stop();
      else if (latest && latest.id !== opened && this.resume(latest)) opened = latest.id;
    };
    const stop = store.events.on("received", follow);
    events.on("acted", stop);
    // They may have come while a winnable deal was being looked for.
    if (!this.session.current.save.write) follow();
  }

  private waiting(game?: GameName): Save[] {
    return unfinishedGames(this.session.store).filter((save) => !save.givenUp && (!game || save.game === game));
  }

  private unfinished(): Save[] {
    this.bin.settle();
    return unfinishedGames(this.session.store);
  }

  private begin(record: string, details: Partial<Save>): void {
    const left = this.session.open.peek()?.save;
    this.stopDealing();
    this.session.begin(record, details);
    const { game } = this.session.current.save;
    const displaced = left ?? this.unfinished().find((save) => save.game === game);
    this.settings.choose({ lastGame: game });
    if (displaced?.game === game && displaced.write && !displaced.won && !displaced.givenUp) {
      this.session.events.emit("notice", msg("solBoard.otherKept"));
    }
  }

  private async findWinnable(game: GameName, seed: number): Promise<string> {
    const { difficulty } = this.settings.value;
    this.stopDealing();
    if (this.isNewcomer() && difficulty === "any") {
      // Old daily deals are known to be winnable, so a first visit need not wait for a search.
      const date = new Date(Date.UTC(2026, 0, 1 + (seed % 334)));
      return this.session.engine("daily", game, date.toISOString().slice(0, 10));
    }
    this.dealing.value = true;
    try {
      return await this.searcher.ask("find", game, difficulty, seed);
    } catch (error) {
      this.session.events.emit("notice", sentences([msg("solBoard.notKnownWinnable"), causeOf(error)]), "error");
      return "";
    }
  }
}

/** The same game, with enough steps redone to reach a move. */
function reaching(save: Save, moves: number): Save {
  let { done } = save;
  while (movesOf(save.steps.slice(0, done)).length < moves) done++;
  return { ...save, done };
}
