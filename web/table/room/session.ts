import { batch, computed, signal } from "@preact/signals";
import { linkParameters } from "../../shared/links";
import { playSound } from "../../shared/sound";
import { onStoredElsewhere, storageFailing } from "../../shared/storage";
import { clearToast, toast } from "../../shared/toast";
import { roomPath } from "../links";
import { Connection } from "../net/connection";
import type { Host } from "../net/host";
import type { ChatLine, ClientRequest, Game, GameEvent, Meaning, Message, ServerInfo, State } from "../protocol";
import { keepGame } from "../results";
import { keepVisit, type Visit, visitPrefix, visitTo } from "../stored";
import type { Roster } from "../words";
import { alertTo } from "./alerts";

const doubleTapMs = 400;

export interface Playing {
  session: Session;
  state: State;
  game: Game;
}

/** One tab's presence in a room: what the server last said, and the way to act. */
export class Session {
  readonly state = signal<State | null>(null);
  readonly events = signal<GameEvent[]>([]);
  readonly server = signal<ServerInfo | null>(null);
  /** The game action that has been sent and not yet acknowledged. */
  readonly pending = signal<ClientRequest | null>(null);
  /** Marks, notes and mutes, shared with this browser's other tabs. */
  readonly visit = signal<Visit | undefined>(undefined);
  readonly roster = computed<Roster>(() => {
    const state = this.state.value;
    const { names = state?.seats.map((seat) => seat.name) ?? [], you = state?.you ?? 0 } = state?.game?.result ?? {};
    // Everyone looks at the end of a game round one phone, so nobody is "you".
    return { names, you: state?.oneDevice && state.phase === "over" ? 0 : you };
  });
  private readonly allChat = signal<ChatLine[]>([]);
  readonly chat = computed(() => this.allChat.value.filter((line) => !this.isMuted(line.player)));
  readonly connection: Connection;
  /** When the state arrived, on the performance.now() clock. Its countdowns run from then. */
  receivedAt = 0;
  token = "";
  /** The tutorial's say on an action: whether to hold it back. */
  objection?: (action: ClientRequest, meaning?: Meaning) => boolean;
  private actedAt = -Infinity;

  /** The token that the address came with, if it was a private link. */
  readonly linkedToken = linkParameters().get("seat");

  /** Round one phone each person has a session with a `seatToken`, and one with "" looks on and speaks for them all. */
  constructor(
    host: Host,
    readonly room: string,
    private readonly seatToken?: string,
  ) {
    this.visit.value = visitTo(room);
    this.connection = new Connection(
      host,
      room,
      () => (seatToken ?? (linkParameters().get("seat") || visitTo(room)?.token)) || undefined,
      (message) => this.receive(message),
    );
    onStoredElsewhere(visitPrefix + room, () => {
      this.visit.value = visitTo(room);
      // Another tab took a seat, with a token that this one has not used yet.
      const seatless = seatToken === undefined && !this.state.value?.you;
      if (seatless && this.visit.value?.seated && this.visit.value.token !== this.token) this.connection.connect();
    });
  }

  isMuted(player = 0): boolean {
    return this.visit.value?.muted?.includes(player) ?? false;
  }

  remember(change: Partial<Visit>): void {
    keepVisit(this.room, change);
    this.visit.value = visitTo(this.room);
  }

  /** Resolves with the ack, or with null after saying why the request was refused. */
  async send(request: ClientRequest): Promise<Message | null> {
    const answer = await this.connection.request(request);
    if (!answer.error) return answer;
    toast(answer.error.message, "error");
    playSound("refuse");
    return null;
  }

  /** Asks, lays out, claims or passes. One action is in flight at a time. */
  async act(action: ClientRequest, meaning?: Meaning): Promise<boolean> {
    if (this.pending.peek()) return false;
    clearToast();
    if (this.objection?.(action, meaning)) {
      playSound("refuse");
      return false;
    }
    this.actedAt = performance.now();
    this.pending.value = action;
    const done = await this.send({ ...action, turnNumber: this.state.peek()?.game?.position.turnNumber });
    this.pending.value = null;
    return done !== null;
  }

  /** Whether a tap now would be the second of two. */
  hasJustActed(): boolean {
    return performance.now() - this.actedAt < doubleTapMs;
  }

  private receive({ state, token, server }: Message): void {
    if (token) this.token = token;
    if (server) this.server.value = server;
    if (!state) return;
    const before = this.state.peek();
    const lastChat = this.allChat.peek().at(-1)?.number ?? 0;
    this.receivedAt = performance.now();
    // The record is sent once.
    if (state.game && !state.reset) state.game.record ??= before?.game?.record;
    batch(() => {
      const events = [...(state.reset ? [] : this.events.peek()), ...(state.events ?? [])];
      this.events.value = events.filter((event) => event.step >= (state.game?.firstStep ?? 0));
      if (state.reset || state.chat)
        this.allChat.value = [...(state.reset ? [] : this.allChat.peek()), ...(state.chat ?? [])];
      this.state.value = state;
    });
    if (this.seatToken) return;
    if (this.connection.host.local) this.keepSummary(state);
    else if (state.reset || state.you !== before?.you || state.watching?.why === "queued") this.keepSeat(state);
    const { result, record } = state.game ?? {};
    if (result && record && (result.you || state.oneDevice)) keepGame(this.room, result, record);
    const said = this.chat.peek().filter((line) => line.number > lastChat);
    alertTo(this.roster.peek(), before, state, said);
  }

  private keepSummary({ game, tutorial, practice, oneDevice }: State): void {
    const kind = tutorial ? "tutorial" : practice ? "practice" : oneDevice ? "oneDevice" : "bots";
    this.remember({ summary: { ...this.roster.peek(), turn: game?.position.turn ?? 0, kind } });
  }

  private keepSeat({ you, watching }: State): void {
    const seated = you > 0 || watching?.why === "queued";
    const kept = visitTo(this.room);
    // A private link to another seat must not cost this browser its own.
    if (kept?.seated && kept.token !== this.token) return;
    this.remember({ token: this.token, seated });
    // With the token gone from the address bar, that address is safe to share.
    if (location.hash && !storageFailing.peek()) history.replaceState(null, "", roomPath(this.room));
  }
}
