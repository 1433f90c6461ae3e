import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { proxy } from "comlink";
import type { Page } from "../../shared/page/page";
import { same } from "../../shared/store/merges";
import type { Listener } from "../engine/engine";
import {
  carriesOn,
  type Hosted,
  hosted,
  isOnlyPresence,
  type Log,
  latestFirst,
  movesAfter,
  type Summary,
} from "../stored/hosted";
import { type Browser, failure } from "./browser";
import type { Host, Socket, SocketListener } from "./host";

/** One game that this browser hosts. It stores what the engine adds to the log, and follows a log that gets ahead. */
export class HostedGame implements Host {
  readonly local = true;
  /** As it is stored. */
  readonly log: Signal<Log>;

  private game = 0;
  /** As the engine has them, with those that only say who is looking. */
  private events: string[] = [];
  private readonly sockets = new Map<number, SocketListener>();
  private lastSocket = 0;
  private readonly stopFollowing: () => void;

  constructor(
    private readonly page: Page,
    private readonly browser: Browser,
    private readonly room: string,
    readonly keys: Omit<Hosted, "logs">,
    log: Log,
  ) {
    this.log = signal(log);
    this.start(log.events ?? []);
    this.stopFollowing = effect(() => {
      const logs = page.store.get(hosted, room)?.logs ?? [];
      untracked(() => this.follow(logs));
    });
  }

  open(_room: string, listener: SocketListener): Socket {
    const [game, socket] = [this.game, ++this.lastSocket];
    const fail = () => this.sockets.get(socket)?.heard(JSON.stringify({ type: "goodbye", error: failure }));
    this.sockets.set(socket, listener);
    queueMicrotask(() => this.sockets.get(socket)?.opened());
    return {
      send: (frame) => void this.browser.engine((engine) => engine.send(game, socket, frame)).catch(fail),
      close: () => {
        this.sockets.delete(socket);
        this.browser.engine((engine) => engine.hangUp(game, socket)).catch(fail);
      },
    };
  }

  keepSummary(summary: Summary): void {
    const log = this.log.peek();
    if (log.events && !same(summary, log.summary)) this.keep({ ...log, summary });
  }

  close(): void {
    this.stopFollowing();
    this.stop();
  }

  private start(events: string[]): void {
    const game = this.browser.nextGame();
    [this.game, this.events] = [game, events];
    const listener: Listener = (kind, body, socket) => {
      if (game !== this.game) return;
      if (kind === "events") this.append(JSON.parse(body));
      else this.sockets.get(socket)?.heard(body);
    };
    // A socket's first frame reports a failure.
    this.browser.engine((engine) => engine.open(game, this.room, events, proxy(listener))).catch(() => {});
  }

  private stop(): void {
    const { game } = this;
    this.game = 0;
    this.browser.engine((engine) => engine.close(game)).catch(() => {});
  }

  private append(added: string[]): void {
    this.events = [...this.events, ...added];
    if (isOnlyPresence(added)) return;
    const log = this.log.peek();
    // Until the new state says how it stands, a game that was over has begun again.
    const summary = log.summary && { ...log.summary, turn: log.summary.turn || 1 };
    this.keep({
      ...log,
      summary,
      moves: movesAfter(log.moves, added),
      events: this.events,
      updated: this.page.clock.now(),
    });
  }

  private keep(log: Log): void {
    batch(() => {
      this.log.value = { ...log, revision: log.revision + 1 };
      this.page.store.put(hosted, this.room, { ...this.keys, logs: [this.log.peek()] });
    });
  }

  /** Catches up after another tab, an import or another device has carried this game on. */
  private follow(logs: Log[]): void {
    const own = this.log.peek();
    const [ahead] = logs.filter((log) => carriesOn(log, own)).sort(latestFirst);
    if (!ahead || (!ahead.events && ahead.moves.length > own.moves.length)) return;
    this.log.value = ahead;
    if (!ahead.events || same(ahead.events, own.events)) return;
    this.stop();
    this.start(ahead.events);
    for (const socket of [...this.sockets.values()]) socket.lost();
  }
}
