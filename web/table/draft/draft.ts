import { batch, computed, signal } from "@preact/signals";
import { announce } from "../../shared/announce";
import { rankOf } from "../../shared/cards/names";
import { toast } from "../../shared/toast";
import { ownerOf } from "../odds";
import type { Hint, Meaning, Reading, Shape } from "../protocol";
import type { Knowledge } from "../session/knowledge";
import type { Playing, Session } from "../session/session";
import { cardsOf } from "../words";
import { isShape, pattern, shapeOf } from "./shapes";

export type Acting = Playing & { draft: Draft; knowledge: Knowledge };

/** Spares a server a reading for every letter. */
const typingPauseMs = 120;

/**
 * The action that the player is putting together, which can be done during others' turns. It has no modes: any cards
 * can be asked about, and one card can also be requested.
 */
export class Draft {
  readonly target = signal(0);
  /** A question is either typed or built from chosen cards. */
  readonly text = signal("");
  readonly chosen = signal<string[]>([]);
  readonly shape = signal<Shape>("any");
  readonly amount = signal(0);
  /** The latest reading, which may be of an older question. */
  readonly reading = signal<Reading | null>(null);
  /** When it arrived, on the performance.now() clock. */
  readAt = 0;
  /** The hint that filled this draft in. */
  readonly hint = signal<Hint | null>(null);

  /** The cards that may still be in play, as far as the room's aid lets the player know. */
  readonly deck = computed(() => {
    const state = this.session.state.value;
    const shown = state?.game?.position.hands.flatMap((hand) => hand.ranks ?? []) ?? [];
    const logged = state?.can.notes ? this.session.events.value.flatMap((event) => event.rank ?? []) : [];
    return cardsOf(state?.settings.ranks ?? "").filter((card) => ![...shown, ...logged].includes(rankOf(card)));
  });

  readonly question = computed(() => {
    if (!this.chosen.value.length) return this.text.value;
    const cards = pattern(this.chosen.value, this.deck.value);
    return `{${shapeOf(this.shape.value).formula(cards, this.amount.value)}}`;
  });

  /** The question's one meaning, once the player can see it. */
  readonly meaning = computed<Meaning | undefined>(() => {
    const reading = this.reading.value;
    return reading?.text === this.question.value && reading.meanings.length === 1 ? reading.meanings[0] : undefined;
  });

  /** As text, so that a reading about the same cards does not redraw the grid. */
  private readonly litText = computed(() => {
    if (this.chosen.value.length) return this.chosen.value.join(" ");
    const meanings = this.reading.value?.meanings ?? [];
    const about = meanings.length === 1 ? meanings[0]?.about : [];
    return this.deck.value.filter((card) => about?.includes(card)).join(" ");
  });

  readonly lit = computed(() => this.litText.value.split(" ").filter(Boolean));

  /** The one card that a lay-out would be for, or "". */
  readonly card = computed(() => {
    const cards = this.chosen.value.length ? this.chosen.value : (this.meaning.value?.about ?? []);
    return (cards.length === 1 && cards[0]) || "";
  });

  /** Whether the player typed a request for a lay-out, which reads as a question about its card. */
  readonly wantsLayOut = computed(() => Boolean(this.card.value) && /\blay\W?out\b/i.test(this.text.value));

  private timer = 0;
  private awaiting = false;

  constructor(
    private readonly session: Session,
    private readonly knowledge: Knowledge,
  ) {
    const { names, you } = session.roster.peek();
    const kept = knowledge.keptDraft();
    this.target.value = kept?.target ?? (you % names.length) + 1;
    if (!kept) return;
    this.text.value = kept.text;
    this.chosen.value = kept.chosen;
    this.shape.value = isShape(kept.shape) ? kept.shape : "any";
    this.amount.value = kept.amount;
    this.read();
  }

  aim(seat: number): void {
    // A name in the text would aim it again.
    const { to, text, question = "" } = this.reading.value ?? {};
    if (to && to !== seat && text === this.text.value) this.type(question);
    this.target.value = seat;
    this.keep();
  }

  type(text: string): void {
    this.change(this.session.connection.host.local ? 0 : typingPauseMs, () => {
      this.text.value = text;
      this.chosen.value = [];
      this.shape.value = "any";
    });
  }

  /** Adds cards to those that are lit, or takes them away if they all are. One card alone is aimed at its proved owner. */
  toggle(cards: string[]): void {
    const lit = this.lit.value;
    const adding = !cards.every((card) => lit.includes(card));
    const typed = this.text.value ? this.reading.value?.meanings : undefined;
    const { shape, amount = 0 } = (typed?.length === 1 && typed[0]) || {};
    if (typed?.length === 1 && !shape) {
      toast("Tapping cannot change this kind of question. Edit its words, or clear it first.");
      return;
    }
    this.change(0, () => {
      if (shape) [this.shape.value, this.amount.value] = [shape, amount];
      this.text.value = "";
      this.chosen.value = this.deck.value.filter((card) => (cards.includes(card) ? adding : lit.includes(card)));
      const owner = ownerOf(this.knowledge.odds.value, this.card.value);
      if (owner && owner !== this.session.roster.value.you) this.target.value = owner;
    });
  }

  /** Lets go of chosen cards that have left the grid. */
  dropClaimed(): void {
    const kept = this.chosen.value.filter((card) => this.deck.value.includes(card));
    if (kept.length === this.chosen.value.length) return;
    this.change(0, () => {
      this.chosen.value = kept;
    });
  }

  reshape(shape: Shape, amount = shapeOf(shape).start ?? 0): void {
    this.change(0, () => {
      this.shape.value = shape;
      this.amount.value = amount;
    });
  }

  /** Puts an action in place, ready to send. */
  fill({ seat, text = "", card }: Pick<Hint, "seat" | "text" | "card">): void {
    this.type(text);
    if (card) this.toggle([card]);
    if (seat) this.aim(seat);
    this.read();
  }

  async takeHint(): Promise<void> {
    const hint = (await this.session.send({ type: "hint" }))?.hint;
    if (!hint || hint.step !== this.session.state.peek()?.game?.position.step) return;
    this.session.memory.noteHint(this.session.state.peek()?.game?.number ?? 0);
    this.fill(hint);
    this.hint.value = hint;
    announce(`Hint${hint.seat ? ", ready to send" : ""}: ${hint.reason}`);
  }

  /** Sends the action. If it is refused, it stays here to be mended. */
  async send(type: "ask" | "lay"): Promise<void> {
    const seat = this.target.value;
    const meaning = this.meaning.value;
    const text = this.chosen.value.length
      ? (meaning?.reading ?? "")
      : (this.reading.value?.question ?? this.text.value);
    const action = type === "lay" ? { type, seat, card: this.card.value } : { type, seat, text };
    if (await this.session.act(action, meaning)) this.type("");
  }

  /** One reading is awaited at a time, however fast the player types. */
  async read(final = false): Promise<void> {
    clearTimeout(this.timer);
    const text = this.question.value;
    if (!text.trim() || this.awaiting) return;
    this.awaiting = true;
    const { reading, error } = await this.session.connection.request({ type: "read", text, final });
    this.awaiting = false;
    if (text !== this.question.value) return this.read();
    if (reading?.to && reading.to !== this.session.roster.value.you) this.target.value = reading.to;
    this.readAt = performance.now();
    this.reading.value = { meanings: [], completions: [], problem: error?.message, ...reading, text };
  }

  private change(pauseMs: number, edit: () => void): void {
    batch(() => {
      edit();
      this.hint.value = null;
      if (!this.question.value.trim()) this.reading.value = null;
    });
    this.keep();
    clearTimeout(this.timer);
    if (pauseMs) this.timer = setTimeout(() => this.read(), pauseMs);
    else this.read();
  }

  private keep(): void {
    const { target, text, chosen, shape, amount } = this;
    this.knowledge.keepDraft({
      target: target.value,
      text: text.value,
      chosen: chosen.value,
      shape: shape.value,
      amount: amount.value,
    });
  }
}
