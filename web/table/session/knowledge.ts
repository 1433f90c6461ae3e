import { batch, computed, signal, untracked } from "@preact/signals";
import { type Lesson, lessonsBetween, provedLayOuts } from "../odds";
import type { Notebook, Proof } from "../protocol";
import { missedBy } from "../recap";
import type { KeptDraft, Mark } from "../stored/notes";
import type { Place } from "./memory";
import type { Session } from "./session";

const retryMs = 2000;
const mostNoticed = 8;

/** What a player knows of one game beyond its position: the notebook's odds, and their own marks and notes. */
export class Knowledge {
  /** The latest odds, which may be a step or two behind. */
  readonly odds = signal<Notebook | null>(null);
  /** What the answer at the odds' step made certain. */
  readonly lessons = signal<Lesson[]>([]);
  /** The proof that the player asked to see. */
  readonly proof = signal<Proof | null>(null);
  /** The rank whose lay-outs are being sent. */
  readonly collecting = signal("");

  private readonly place = computed<Place>(() => {
    const state = this.session.state.value;
    return `${state?.game?.number ?? 0}.${state?.you ?? 0}`;
  });

  readonly notes = computed(() => this.session.memory.notes(this.place.value));

  /** The ranks that the player can take now for certain. */
  readonly provedRanks = computed(() => {
    const [odds, state] = [this.odds.value, this.session.state.value];
    if (!odds || !state?.can.pass || state.tutorial || odds.step !== state.game?.position.step) return [];
    return [...state.settings.ranks].filter((rank) => provedLayOuts(odds, rank, state.you).length > 0);
  });

  /** The cards that others have asked about since the player last acted. */
  readonly askedAboutSinceTurn = computed(() => {
    const missed = missedBy(this.session.events.value, this.session.state.value?.you ?? 0);
    // A question about half the deck is news of no card in particular.
    return new Set(missed.flatMap(({ about = [] }) => (about.length <= mostNoticed ? about : [])));
  });

  private fetching = false;

  constructor(private readonly session: Session) {}

  /** Brings the odds up to date, with one request at a time however fast the steps come. */
  async refresh(): Promise<void> {
    const [before, state] = [this.odds.peek(), this.session.state.peek()];
    if (this.fetching || !state?.can.notebook || before?.step === state.game?.position.step) return;
    this.fetching = true;
    const { notebook } = await this.session.connection.request({ type: "notebook" });
    this.fetching = false;
    setTimeout(() => this.refresh(), notebook ? 0 : retryMs);
    if (!notebook) return;
    const asked = this.session.events.peek().find(({ step }) => step === notebook.step)?.to;
    batch(() => {
      this.lessons.value = asked && before?.step === notebook.step - 1 ? lessonsBetween(before, notebook, asked) : [];
      this.odds.value = notebook;
    });
  }

  write(text: string): void {
    this.session.memory.write(this.place.value, text);
  }

  keptDraft(): KeptDraft | undefined {
    return untracked(() => this.session.memory.draft(this.place.value));
  }

  keepDraft(draft: KeptDraft): void {
    this.session.memory.keepDraft(this.place.value, draft);
  }

  private isProved(card: string, seat: number): boolean {
    const chance = this.odds.value?.cards[card]?.[seat - 1];
    return chance === 0 || chance === 1;
  }

  /** A mark is a guess, so a proof either way ends it. */
  markOf(card: string, seat: number): Mark | undefined {
    return this.isProved(card, seat) ? undefined : this.notes.value.marks[`${card} ${seat}`];
  }

  /** Marks cards as likely to be that seat's, then as unlikely, and then not at all. */
  cycleMarks(cards: string[], seat: number): Mark | null {
    const open = cards.filter((card) => !this.isProved(card, seat));
    const old = this.markOf(open[0] ?? "", seat);
    const mark = old === "no" || open.length === 0 ? null : old ? "no" : "yes";
    this.session.memory.mark(
      this.place.value,
      open.map((card) => `${card} ${seat}`),
      mark,
    );
    return mark;
  }

  async prove(card: string, seat: number): Promise<void> {
    this.proof.value = (await this.session.send({ type: "proof", card, seat }))?.proof ?? null;
  }

  /** Takes a proved set, by the lay-outs and the claim that the player would have made. */
  async collect(rank: string): Promise<void> {
    const { session } = this;
    const odds = this.odds.peek();
    if (!odds || this.collecting.peek()) return;
    this.collecting.value = rank;
    let going = true;
    for (const { card, seat } of provedLayOuts(odds, rank, session.roster.peek().you)) {
      going &&= await session.act({ type: "lay", seat, card });
    }
    if (going && !session.state.peek()?.autoClaim) await session.act({ type: "claim", rank });
    this.collecting.value = "";
  }
}
