import { batch, computed, signal } from "@preact/signals";
import { announce } from "../../shared/announce";
import { rankOf, suitOf } from "../../shared/cards/names";
import { toast } from "../../shared/toast";
import { cardName, type Message, msg, theCard, type Words } from "../../shared/words";
import { cardsOf } from "../cards";
import { reasonFor } from "../net/refusal";
import { ownerOf } from "../odds";
import { nameOf } from "../phrases";
import type { Hint, Meaning, Reading, Shape } from "../protocol";
import type { Knowledge } from "../session/knowledge";
import type { Playing, Session } from "../session/session";
import { isShape, pattern, shapeOf } from "./shapes";

export type Acting = Playing & { draft: Draft; knowledge: Knowledge };

/** Spares a server a reading for every letter. */
const typingPauseMs = 120;

const suitSigns: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** "K♦/K♥", which every language reads. */
const inSymbols = (cards: string[]): string => cards.map((card) => rankOf(card) + suitSigns[suitOf(card)]).join("/");

/** A question that was put in the box for the player. */
interface Offer {
  text: string;
  formula: string;
  /** The formula is read and sent in place of the text. */
  standsIn: boolean;
  /** The text has had its turn to be read. */
  tried?: boolean;
}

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

  private readonly offer = signal<Offer | null>(null);

  readonly question = computed(() => {
    const offer = this.offer.value;
    if (offer?.standsIn) return `{${offer.formula}}`;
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

  /** The chosen card was put there to be laid out, as by a hint. */
  private readonly filledToLay = signal(false);

  /** Whether the draft is meant as a lay-out, though its card could also be asked about. */
  readonly wantsLayOut = computed(
    () => Boolean(this.card.value) && (this.filledToLay.value || Boolean(this.reading.value?.layOut)),
  );

  private timer = 0;
  private awaiting = false;
  /** The text has changed since the player last chose whom to ask. */
  private retyped = false;
  /** The text's language. Half a question keeps it when the page's changes. */
  private language: string;

  constructor(
    private readonly session: Session,
    private readonly knowledge: Knowledge,
    private readonly t: Words,
  ) {
    this.language = t.language;
    const { names, you } = session.roster.peek();
    const kept = knowledge.keptDraft();
    this.target.value = kept?.target ?? (you % names.length) + 1;
    if (!kept) return;
    this.text.value = kept.text;
    this.chosen.value = kept.chosen;
    this.shape.value = isShape(kept.shape) ? kept.shape : "any";
    this.amount.value = kept.amount;
    this.filledToLay.value = Boolean(kept.layOut);
    this.read();
  }

  aim(seat: number): void {
    // A name in the text would aim it again.
    const { to, text, question = "" } = this.reading.value ?? {};
    if (to && to !== seat && text === this.text.value) this.type(question);
    this.target.value = seat;
    this.retyped = false;
    this.keep();
  }

  type(text: string): void {
    this.change(this.session.connection.host.local ? 0 : typingPauseMs, () => {
      if (!this.text.value.trim() || !text.startsWith(this.text.value.trimEnd())) this.language = this.t.language;
      this.text.value = text;
      this.chosen.value = [];
      this.retyped = true;
    });
  }

  /** Puts a question in the box, in the page's language. */
  adopt(words: Message, formula: string): void {
    const text = this.t(words);
    const edit = () => {
      this.language = this.t.language;
      this.text.value = text;
      this.chosen.value = [];
    };
    this.change(0, edit, { text, formula, standsIn: true });
  }

  /** Follows the page into another language, once the text is a whole question. */
  translate(): void {
    const meaning = this.meaning.value;
    if (this.language === this.t.language || !meaning || this.chosen.value.length) return;
    const hint = this.hint.value;
    const words = this.wantsLayOut.value ? msg("question.layOut", { card: theCard(this.card.value) }) : meaning.words;
    this.adopt(words, meaning.formula);
    this.hint.value = hint;
  }

  /**
   * Adds cards to those that are lit, or takes them away if they all are. With half a question typed, it types the
   * `words` for them instead.
   */
  toggle(cards: string[], words: Message = cardName(cards[0] ?? "")): void {
    const typed = this.text.value.trimEnd();
    const meaning = typed ? this.meaning.value : undefined;
    if (typed && !meaning) {
      this.type(`${typed} ${this.language === this.t.language ? this.t(words) : inSymbols(cards)} `);
      return;
    }
    if (meaning && !meaning.shape) {
      toast(msg("compose.cannotTap"));
      return;
    }
    const lit = this.lit.value;
    const adding = !cards.every((card) => lit.includes(card));
    this.change(0, () => {
      if (meaning?.shape) [this.shape.value, this.amount.value] = [meaning.shape, meaning.amount ?? 0];
      this.text.value = "";
      this.chosen.value = this.deck.value.filter((card) => (cards.includes(card) ? adding : lit.includes(card)));
      this.aimAtOwner();
    });
  }

  /** Follows the game to its next step. Chosen cards may have left the grid, and "the other jacks" may be others. */
  catchUp(): void {
    const kept = this.chosen.value.filter((card) => this.deck.value.includes(card));
    if (kept.length < this.chosen.value.length) {
      this.change(0, () => {
        this.chosen.value = kept;
      });
    } else if (this.reading.value?.question || this.reading.value?.problemWords) void this.read();
  }

  reshape(shape: Shape, amount = shapeOf(shape).start ?? 0): void {
    this.change(0, () => {
      this.shape.value = shape;
      this.amount.value = amount;
    });
  }

  /** Puts an action in place, ready to send. */
  fill({
    seat,
    text = "",
    card,
    question,
    formula,
  }: Pick<Hint, "seat" | "text" | "card" | "question" | "formula">): void {
    this.language = this.t.language;
    if (question && formula) this.adopt(question, formula);
    else this.type(text);
    if (card) this.toggle([card]);
    this.filledToLay.value = Boolean(card);
    if (seat) this.aim(seat);
    this.read();
  }

  async takeHint(): Promise<void> {
    const hint = (await this.session.send({ type: "hint" }))?.hint;
    if (!hint || hint.step !== this.session.state.peek()?.game?.position.step) return;
    this.session.memory.noteHint(this.session.state.peek()?.game?.number ?? 0);
    this.fill(hint);
    this.hint.value = hint;
    announce(this.t("compose.hinted", { ready: Boolean(hint.seat), reason: hint.words }));
  }

  /** Sends the action. If it is refused, it stays here to be mended. */
  async send(type: "ask" | "lay"): Promise<void> {
    const seat = this.target.value;
    const meaning = this.meaning.value;
    const { personal, question = this.question.value } = this.reading.value ?? {};
    // "The other jacks" must stay those that were shown.
    const text = personal && meaning ? `{${meaning.formula}}` : question;
    const action = type === "lay" ? { type, seat, card: this.card.value } : { type, seat, text, lang: this.language };
    if (await this.session.act(action, meaning)) this.type("");
  }

  /** One reading is awaited at a time, however fast the player types. */
  async read(final = false): Promise<void> {
    clearTimeout(this.timer);
    const text = this.question.value;
    if (!text.trim() || this.awaiting) return;
    this.awaiting = true;
    const [roster, lang] = [this.session.roster.value, this.language];
    const names = roster.names.map((_, i) => this.t(nameOf(roster, i + 1)));
    const { reading, error } = await this.session.connection.request({ type: "read", text, lang, names, final });
    this.awaiting = false;
    if (text !== this.question.value || lang !== this.language) return this.read();
    if (reading && this.reconsiderOffer(reading)) return this.read();
    if (reading?.to && reading.to !== this.session.roster.value.you) this.target.value = reading.to;
    this.readAt = performance.now();
    this.reading.value = { meanings: [], completions: [], problemWords: error && reasonFor(error), ...reading, text };
    if (reading?.layOut && !reading.to && this.retyped) {
      this.aimAtOwner();
      this.keep();
    }
    this.translate();
  }

  /**
   * An offer goes as its formula, unless that loses its shape, as of "Are all your cards red?". Then its text goes, if
   * the language can read it. Returns whether the choice has changed.
   */
  private reconsiderOffer({ meanings }: Reading): boolean {
    const offer = this.offer.value;
    if (!offer) return false;
    const changes = offer.standsIn
      ? !offer.tried && meanings.some(({ words }) => this.t(words) !== offer.text)
      : meanings.map(({ formula }) => formula).join() !== offer.formula;
    if (changes) this.offer.value = { ...offer, standsIn: !offer.standsIn, tried: true };
    return changes;
  }

  /** One card alone is aimed at its proved owner. */
  private aimAtOwner(): void {
    const owner = ownerOf(this.knowledge.odds.value, this.card.value);
    if (owner && owner !== this.session.roster.value.you) this.target.value = owner;
  }

  private change(pauseMs: number, edit: () => void, offer: Offer | null = null): void {
    batch(() => {
      edit();
      this.offer.value = offer;
      this.hint.value = null;
      this.filledToLay.value = false;
      if (this.chosen.value.length === 0) this.shape.value = "any";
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
      layOut: this.filledToLay.value,
    });
  }
}
