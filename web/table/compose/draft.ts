import { batch, computed, signal } from "@preact/signals";
import { announce } from "../../shared/announce";
import { toast } from "../../shared/toast";
import type { Meaning, Reading } from "../protocol";
import type { Playing, Session } from "../room/session";
import { cardsOf } from "../words";
import { pattern, type ShapeName, shapeOf } from "./builder";

export type Acting = Playing & { draft: Draft };

export type Mode = "ask" | "lay";

const typingPauseMs = 120;

/** The action that the player is putting together. It can be prepared during others' turns. */
export class Draft {
  readonly mode = signal<Mode>("ask");
  /** Whether a small screen shows the composer. */
  readonly open = signal(false);
  /** Counts calls of begin, each of which moves the focus. */
  readonly begun = signal(0);
  readonly target = signal(0);
  readonly card = signal("");
  /** A question is either typed or built from chosen cards. */
  readonly text = signal("");
  readonly chosen = signal<string[]>([]);
  readonly shape = signal<ShapeName>("any");
  readonly amount = signal(0);
  /** The latest reading, which may be of an older question. */
  readonly reading = signal<Reading | null>(null);
  readonly hint = signal("");

  readonly deck = computed(() => cardsOf(this.session.state.value?.settings.ranks ?? ""));

  readonly question = computed(() => {
    if (!this.chosen.value.length) return this.addressed.value.text;
    return `{${shapeOf(this.shape.value).formula(pattern(this.chosen.value, this.deck.value), this.amount.value)}}`;
  });

  /** The question's one meaning, once the player can see it. */
  readonly meaning = computed<Meaning | undefined>(() => {
    const reading = this.reading.value;
    return reading?.text === this.question.value && reading.meanings.length === 1 ? reading.meanings[0] : undefined;
  });

  readonly lit = computed(() => {
    if (this.mode.value === "lay") return this.card.value ? [this.card.value] : [];
    if (this.chosen.value.length) return this.chosen.value;
    const meanings = this.reading.value?.meanings ?? [];
    return meanings.length === 1 ? this.deck.value.filter((card) => meanings[0]?.about.includes(card)) : [];
  });

  /** "Ada, any kings?" is a question for Ada. */
  readonly addressed = computed(() => {
    const typed = this.text.value;
    const { names, you } = this.session.roster.value;
    const [, name = "", rest = ""] = typed.match(/^@?([^,:]+)[,:]\s*(.*)$/s) ?? [];
    const seat = names.findIndex((other) => other.toLowerCase() === name.trim().toLowerCase()) + 1;
    // A player called King must not swallow the start of "king, queen or jack?".
    const cardLike =
      /\b(ace|king|queen|jack|heart|club|spade|diamond|red|black|odd|even|no|any|two|three|four|five|six|seven|eight|nine|ten|deuce)e?s?\b|\d|^..?$/i;
    return seat && seat !== you && !cardLike.test(name.trim()) ? { seat, text: rest } : { seat: 0, text: typed };
  });

  private timer = 0;
  private awaiting = false;

  constructor(private readonly session: Session) {
    const { names, you } = session.roster.peek();
    this.target.value = (you % names.length) + 1;
  }

  begin(mode: Mode): void {
    batch(() => {
      this.mode.value = mode;
      this.open.value = true;
      this.begun.value++;
    });
  }

  aim(seat: number): void {
    batch(() => {
      if (this.addressed.value.seat) this.text.value = this.addressed.value.text;
      this.target.value = seat;
      this.open.value = true;
    });
  }

  type(text: string): void {
    this.change(typingPauseMs, () => {
      this.text.value = text;
      this.chosen.value = [];
      this.target.value = this.addressed.value.seat || this.target.value;
    });
  }

  /** Adds cards to those that are lit, or takes them away if they all are. */
  toggle(cards: string[]): void {
    const lit = this.lit.value;
    const adding = !cards.every((card) => lit.includes(card));
    this.change(0, () => {
      this.text.value = "";
      this.chosen.value = this.deck.value.filter((card) => (cards.includes(card) ? adding : lit.includes(card)));
    });
  }

  reshape(shape: ShapeName, amount = shapeOf(shape).start ?? 0): void {
    this.change(0, () => {
      this.shape.value = shape;
      this.amount.value = amount;
    });
  }

  clear(): void {
    this.type("");
    this.reshape("any");
    this.card.value = "";
  }

  async takeHint(): Promise<void> {
    const hint = (await this.session.send({ type: "hint" }))?.hint;
    if (!hint || hint.step !== this.session.state.peek()?.game?.position.step) return;
    if (hint.kind !== "ask" && hint.kind !== "lay") return toast(`Hint: ${hint.kind}. ${hint.reason}`);
    this.type(hint.text ?? "");
    this.card.value = hint.card ?? "";
    this.target.value = hint.seat ?? this.target.value;
    this.hint.value = hint.reason;
    this.begin(hint.kind);
    announce(`Hint, ready to send: ${hint.reason}`);
  }

  /** Sends the action. If it is refused, it stays here to be mended. */
  async send(): Promise<void> {
    const seat = this.target.value;
    const meaning = this.meaning.value;
    const text = this.chosen.value.length ? meaning?.reading : this.question.value;
    const sent =
      this.mode.value === "lay"
        ? this.card.value && (await this.session.act({ type: "lay", seat, card: this.card.value }))
        : meaning && (await this.session.act({ type: "ask", seat, text }, meaning));
    if (!sent) return;
    this.clear();
    this.open.value = false;
  }

  private change(pauseMs: number, edit: () => void): void {
    batch(() => {
      edit();
      this.hint.value = "";
      if (!this.question.value.trim()) this.reading.value = null;
    });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.read(), pauseMs);
  }

  /** One reading is awaited at a time, however fast the player types. */
  private async read(): Promise<void> {
    const text = this.question.value;
    if (!text.trim() || this.awaiting) return;
    this.awaiting = true;
    const { reading, error } = await this.session.connection.request({ type: "read", text });
    this.awaiting = false;
    if (text !== this.question.value) return this.read();
    this.reading.value = { meanings: [], completions: [], problem: error?.message, ...reading, text };
  }
}
