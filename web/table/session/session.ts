import { batch, computed, signal } from "@preact/signals";
import { createNanoEvents } from "nanoevents";
import type { Clock } from "../../shared/clock";
import type { Message } from "../../shared/words";
import { Connection } from "../net/connection";
import type { Host } from "../net/host";
import { reasonFor } from "../net/refusal";
import type { ChatLine, ClientRequest, Frame, Game, GameEvent, Meaning, ServerInfo, State } from "../protocol";
import { type Roster, rosterOf } from "../roster";
import type { RoomMemory } from "./memory";

const doubleTapMs = 400;

export type Action = ClientRequest<"ask" | "lay" | "claim" | "pass">;

export interface Playing {
  session: Session;
  state: State;
  game: Game;
}

export interface News {
  before: State | null;
  state: State;
  /** The chat that is new, and not muted. */
  said: ChatLine[];
}

interface Events {
  news(news: News): void;
  /** The player has sent an action. */
  acting(): void;
  /** A request was turned down. The tutorial gives no reason here, since it has its own place for one. */
  refused(reason?: Message): void;
}

export function rosterIn(state: State | null): Roster {
  const result = state?.game?.result;
  // Everyone looks at the end of a game round one phone, so nobody is "you".
  if (result) return { ...rosterOf(result, state.oneDevice ? 0 : result.you), shared: state.oneDevice };
  return { names: state?.seats.map((seat) => seat.name) ?? [], you: state?.you ?? 0, shared: state?.oneDevice };
}

/** One presence in a room: what its host last said, and the way to act. Saving and alerts subscribe to it. */
export class Session {
  readonly state = signal<State | null>(null);
  readonly events = signal<GameEvent[]>([]);
  readonly server = signal<ServerInfo | null>(null);
  /** The game action that has been sent and not yet acknowledged. */
  readonly pending = signal<Action | null>(null);
  readonly roster = computed(() => rosterIn(this.state.value));
  /** The chat line that is being typed. It outlasts any screen. */
  readonly unsaid = signal("");
  /** The server will alert this browser while the page is closed. */
  readonly subscribed = signal(false);
  private readonly allChat = signal<ChatLine[]>([]);
  readonly chat = computed(() => this.allChat.value.filter((line) => !this.memory.isMuted(line.player)));
  readonly connection: Connection;
  readonly listeners = createNanoEvents<Events>();
  /** When the state arrived, in the clock's ticks. Its countdowns run from then. */
  receivedAt = 0;
  /** The token that the host knows this session by. */
  token = "";
  /** The tutorial's say on an action: whether to hold it back. */
  objection?: (action: Action, meaning?: Meaning) => boolean;
  private actedAt = -Infinity;

  /** `seatToken` is asked at each connection. With none the session looks on, under a token that it is given. */
  constructor(
    host: Host,
    readonly room: string,
    readonly memory: RoomMemory,
    private readonly clock: Clock,
    seatToken: () => string | undefined,
  ) {
    const token = () => seatToken() || this.token || undefined;
    this.connection = new Connection(host, room, token, (message) => this.receive(message));
  }

  /** Shows how the room stood, until its host says how it stands. Requests wait for that. */
  preview(state: State, events: GameEvent[]): void {
    batch(() => {
      this.events.value = events;
      this.state.value = state;
    });
  }

  /** Resolves with the ack, or with null if the request was refused. */
  async send(request: ClientRequest): Promise<Frame | null> {
    const answer = await this.connection.request(request);
    if (!answer.error) return answer;
    this.listeners.emit("refused", reasonFor(answer.error));
    return null;
  }

  /** Asks, lays out, claims or passes. One action is in flight at a time. */
  async act(action: Action, meaning?: Meaning): Promise<boolean> {
    if (this.pending.peek()) return false;
    this.listeners.emit("acting");
    if (this.objection?.(action, meaning)) {
      this.listeners.emit("refused");
      return false;
    }
    this.actedAt = this.clock.ticks();
    this.pending.value = action;
    const done = await this.send({ ...action, turnNumber: this.state.peek()?.game?.position.turnNumber });
    this.pending.value = null;
    return done !== null;
  }

  /** Whether a tap now would be the second of two. */
  hasJustActed(): boolean {
    return this.clock.ticks() - this.actedAt < doubleTapMs;
  }

  private receive({ state, token, server }: Frame): void {
    if (token) this.token = token;
    if (server) this.server.value = server;
    if (!state) return;
    const before = this.state.peek();
    const lastChat = this.allChat.peek().at(-1)?.number ?? 0;
    this.receivedAt = this.clock.ticks();
    // The record is sent once.
    if (state.game && !state.reset) state.game.record ??= before?.game?.record;
    batch(() => {
      const events = [...(state.reset ? [] : this.events.peek()), ...(state.events ?? [])];
      this.events.value = events.filter((event) => event.step >= (state.game?.firstStep ?? 0));
      if (state.reset || state.chat)
        this.allChat.value = [...(state.reset ? [] : this.allChat.peek()), ...(state.chat ?? [])];
      this.state.value = state;
    });
    this.listeners.emit("news", { before, state, said: this.chat.peek().filter((line) => line.number > lastChat) });
  }
}
