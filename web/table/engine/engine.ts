/** The engine tells a call of its progress and its end, and a game of its sockets' frames. Both may add to a log. */
export type Listener = (
  kind: "progress" | "answer" | "refusal" | "frame" | "events",
  body: string,
  socket: number,
) => void;

/** What cmd/table-wasm offers. The page numbers the games and their sockets. */
export interface GoEngine {
  call(name: string, body: string, listener: Listener): void;
  open(game: number, room: string, events: string[], listener: Listener): void;
  send(game: number, socket: number, frame: string): void;
  hangUp(game: number, socket: number): void;
  close(game: number): void;
}

/** The JSON that a call ended with, and the log of the room that it made, if it made one. */
export interface Answer {
  refused: boolean;
  body: string;
  events: string[];
}

/** The engine as the page calls it, in a worker or not. It stores nothing: the page hands it each game's log. */
export class Engine {
  constructor(private readonly started: Promise<GoEngine>) {}

  async call(name: string, body: string, progress?: (share: number) => void): Promise<Answer> {
    const engine = await this.started;
    const events: string[] = [];
    return new Promise((answer) =>
      engine.call(name, body, (kind, body) => {
        if (kind === "progress") progress?.(Number(body));
        else if (kind === "events") events.push(...JSON.parse(body));
        else answer({ refused: kind === "refusal", body, events });
      }),
    );
  }

  async open(game: number, room: string, events: string[], listener: Listener): Promise<void> {
    (await this.started).open(game, room, events, (kind, body, socket) => void listener(kind, body, socket));
  }

  async send(game: number, socket: number, frame: string): Promise<void> {
    (await this.started).send(game, socket, frame);
  }

  async hangUp(game: number, socket: number): Promise<void> {
    (await this.started).hangUp(game, socket);
  }

  async close(game: number): Promise<void> {
    (await this.started).close(game);
  }
}

/** Makes a call of the engine, wherever it runs. It rejects if the engine cannot start. */
export type EngineCaller = <T>(call: (engine: Pick<Engine, keyof Engine>) => Promise<T>) => Promise<T>;
