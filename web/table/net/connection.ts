import { signal } from "@preact/signals";
import { newToken } from "../../shared/random";
import { type ClientRequest, type Frame, protocolVersion, type Refusal } from "../protocol";
import type { Host, Socket } from "./host";

const heartbeatMs = 20_000;
const patienceMs = 8_000;
/** A phone that has just woken has probably lost its socket without being told. */
const wakingPatienceMs = 2_500;
const retryMs = 2_000;
const longestBackoffMs = 5_000;

interface Waiting {
  request: ClientRequest;
  answer: (message: Frame) => void;
}

/** A room's socket. It reconnects for ever, and sends each request until that is answered. */
export class Connection {
  /** The room's latest state has arrived, and the socket is thought to be open. */
  readonly live = signal(false);
  /** Why there is no point in reconnecting. */
  readonly ended = signal<Refusal | null>(null);

  private socket: Socket | null = null;
  private readonly waiting = new Map<string, Waiting>();
  /** Request ids must differ between tabs. */
  private readonly name = newToken();
  private sent = 0;
  private failures = 0;
  private reconnect = 0;
  private watchdog = 0;
  private readonly heartbeat: number;

  constructor(
    readonly host: Host,
    private readonly room: string,
    private readonly token: () => string | undefined,
    private readonly receive: (message: Frame) => void,
  ) {
    this.heartbeat = setInterval(() => this.live.peek() && this.probe(patienceMs), heartbeatMs);
    this.connect();
  }

  /** Resolves with the request's ack or refusal, however many reconnections that takes. */
  request(request: ClientRequest): Promise<Frame> {
    const id = `${this.name}-${++this.sent}`;
    return new Promise((answer) => {
      this.waiting.set(id, { request: { ...request, id }, answer });
      this.transmit(id);
    });
  }

  connect(): void {
    this.hangUp();
    if (this.ended.peek()) return;
    this.socket = this.host.open(this.room, {
      opened: () => this.socket?.send(JSON.stringify({ type: "hello", version: protocolVersion, token: this.token() })),
      heard: (frame) => this.heard(JSON.parse(frame)),
      lost: () => this.lost(),
    });
    this.expectWithin(patienceMs);
  }

  /** Leaves the room for good. */
  close(): void {
    clearInterval(this.heartbeat);
    this.hangUp();
  }

  /** Checks at once that the line still works. */
  wake(): void {
    this.probe(wakingPatienceMs);
  }

  hangUp(): void {
    clearTimeout(this.reconnect);
    clearTimeout(this.watchdog);
    this.socket?.close();
    this.socket = null;
    this.live.value = false;
  }

  private lost(): void {
    this.hangUp();
    // At random, so that a restarted server is not met by everyone at once.
    const wait = Math.min(longestBackoffMs, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.reconnect = setTimeout(() => this.connect(), this.host.local && this.failures === 1 ? 0 : wait);
  }

  private expectWithin(ms: number): void {
    clearTimeout(this.watchdog);
    // A worker may be slow, but it does not vanish.
    if (!this.host.local) this.watchdog = setTimeout(() => this.lost(), ms);
  }

  private probe(ms: number): void {
    if (!this.socket) this.connect();
    if (!this.live.peek()) return;
    this.socket?.send(JSON.stringify({ type: "ping", id: "ping" }));
    this.expectWithin(ms);
  }

  private transmit(id: string): void {
    const waiting = this.waiting.get(id);
    if (!waiting || !this.live.peek()) return;
    // Its answer shows that the line works, however long the request then takes.
    if (waiting.request.type !== "read") this.probe(patienceMs);
    this.socket?.send(JSON.stringify(waiting.request));
  }

  private heard(message: Frame): void {
    const { type, id = "", error } = message;
    if (type !== "welcome") clearTimeout(this.watchdog);
    this.receive(message);
    if (type === "state" && !this.live.peek()) {
      this.live.value = true;
      this.failures = 0;
      for (const unanswered of this.waiting.keys()) this.transmit(unanswered);
    } else if (type === "goodbye") {
      if (error && error.code !== "unavailable" && error.code !== "limited") this.ended.value = error;
      this.lost();
    } else if (error?.code === "unavailable") {
      setTimeout(() => this.transmit(id), retryMs);
    } else {
      this.waiting.get(id)?.answer(message);
      this.waiting.delete(id);
    }
  }
}
