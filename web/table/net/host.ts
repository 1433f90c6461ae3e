import type { Calls, TableQuery, Ticket } from "../protocol";

export interface Socket {
  send(frame: string): void;
  /** Nothing is heard from it afterwards. */
  close(): void;
}

export interface SocketListener {
  opened(): void;
  heard(frame: string): void;
  lost(): void;
}

/** Whatever runs a room: a server, or this browser. The page speaks the same protocol to both. */
export interface Host {
  readonly local: boolean;
  open(room: string, listener: SocketListener): Socket;
}

/** The calls that need no room. */
export interface Caller<Known extends Record<keyof Known, [unknown, unknown]> = Calls> {
  /** Rejects with a Refusal. */
  call<Name extends keyof Known & string>(
    name: Name,
    query: Known[Name][0],
    progress?: (share: number) => void,
  ): Promise<Known[Name][1]>;
}

interface ServerCalls extends Calls {
  tables: [TableQuery, Ticket];
  alerts: [Partial<Ticket> & { subscription: PushSubscriptionJSON; lang: string; off?: boolean }, unknown];
}

export type Server = Host & Caller<ServerCalls>;
