// Generated from internal/table/protocol. To rewrite: UPDATE=1 go test ./internal/table/protocol

export const protocolVersion = 1;

/** Reading says how typed text was understood. */
export interface Reading {
  /** The text that was read. */
  text: string;
  /** One if it was understood, two or more if it is ambiguous, none if it was refused. */
  meanings: Meaning[];
  /** Why it cannot be asked as it stands. */
  problem?: string;
  /** The word at fault. */
  mark?: Span;
  /** A whole question to offer in its place. */
  suggestion?: string;
  /** Whole texts that carry on from this one. */
  completions: string[];
}

/** Meaning is one way to read a question. To ask it, send its reading as the text. */
export interface Meaning {
  reading: string;
  formula: string;
  /** The cards that it is about, in a full deck. */
  about: string[];
}

/** Span is a part of a text in UTF-16 units, as String.slice takes them. */
export interface Span {
  start: number;
  end: number;
}

/** Notebook is what your seat can deduce. */
export interface Notebook {
  /** The position's step when this was worked out. */
  step: number;
  /** False when the odds between 0 and 1 are estimates. */
  exact: boolean;
  /** How many answers were too costly to use. */
  dropped?: number;
  /** For each card now in a hand, each seat's chance of holding it. 0 and 1 are proved. */
  cards: Record<string, number[]>;
}

/** Proof shows why a seat certainly holds a card, or certainly does not. */
export interface Proof {
  card: string;
  seat: number;
  holds: boolean;
  /** The steps of the events that prove it, given your hand and the hand sizes. */
  steps: number[];
}

/** Hint is what a strong bot would do in your seat. Its fields are those of the request to send. */
export interface Hint {
  step: number;
  kind: EventKind;
  seat?: number;
  text?: string;
  card?: string;
  rank?: string;
  /** Why, in a sentence. */
  reason: string;
}

/** Code is the kind of an Error. */
export type Code =
  | "bad-request"
  | "illegal"
  | "not-understood"
  | "forbidden"
  | "full"
  | "not-found"
  | "damaged"
  | "version"
  | "limited"
  | "unavailable";

/** Error is a refusal. It is also the body of every failed HTTP call. */
export interface Refusal {
  code: Code;
  /** A sentence to show to the player. */
  message: string;
}

/** Game is the game in progress, or the one just finished. */
export interface Game {
  /** Counts this room's deals from 1. */
  number: number;
  dealer: number;
  position: Position;
  /** Events with a lower step must no longer be shown. Above 1 only with the memory aid. */
  firstStep: number;
  /** How many more questions this turn allows. */
  questionsLeft: number;
  /** Milliseconds left in this turn. Absent when no clock runs. */
  clockMs?: number;
  /** For a program: the hand that it was dealt, and the cards that the deal left on the table. */
  dealt?: string[];
  leftover?: string[];
  /** Once over: the whole record, with the names in comments. */
  record?: string;
}

/** Position is what lies where. */
export interface Position {
  /** How many events have happened. */
  step: number;
  /** Whose turn it is, or 0 once over. */
  turn: number;
  /** Counts the game's turns from 1. */
  turnNumber: number;
  /** Seat n is hands[n-1]. */
  hands: Hand[];
  table: TableCard[];
  /** Once over. */
  winners?: number[];
  /** The game ended with ranks unclaimed. */
  stalemate?: boolean;
}

/** Hand is what one seat has. */
export interface Hand {
  size: number;
  /** Sorted. Present for your own hand, and for all once the game is over, unless empty. */
  cards?: string[];
  sets: number;
  /** The ranks of those sets, where you may see them. */
  ranks?: string[];
}

/** TableCard is a card that lies face up. */
export interface TableCard {
  card: string;
  /** Who laid it out, or 0 for a card left over from the deal. */
  owner: number;
}

/** EventKind says what a player did. */
export type EventKind =
  | "ask"
  | "lay"
  | "claim"
  | "pass";

/** Event is one action and its answer. Everyone sees the same events. */
export interface GameEvent {
  /** Counts the game's events from 1. */
  step: number;
  turnNumber: number;
  kind: EventKind;
  seat: number;
  /** ask, lay: who was asked. */
  to?: number;
  /** ask, lay: the answer. Absent means no. */
  yes?: boolean;
  /** ask: the words as typed, and how they were read. */
  text?: string;
  reading?: string;
  /** lay. */
  card?: string;
  /** claim. */
  rank?: string;
  /** The cards of the deck that the event is about, to light up and to filter by. */
  about?: string[];
  /** Cards that went back to their owners because the event ended the turn. */
  returned?: TableCard[];
  endsTurn?: boolean;
  /** Set when the player did not do this themselves. */
  by?: Agent;
  /** The event in record notation. */
  line: string;
}

/** Agent is what acted for a player. */
export type Agent =
  | "clock"
  | "autoClaim"
  | "standIn";

/** NewRoom is the body of POST /api/rooms. Its sender becomes the host, in seat 1. */
export interface NewRoom {
  name: string;
  settings?: SettingsChange;
  /** Seats 2 and up: a bot's name, or "" for an open seat. Three open seats if absent. */
  bots?: string[];
  /** Deal at once. */
  start?: boolean;
  /** A record. It makes a tutorial: its deal is dealt at once, and the other seats play their turns from it. */
  script?: string;
}

/** Ticket names a room and a seat in it. It answers NewRoom. */
export interface Ticket {
  room: string;
  token: string;
}

/** StatusQuery is the body of POST /api/status. */
export interface StatusQuery {
  /** At most 30. */
  rooms: Ticket[];
}

/** Statuses answers a StatusQuery, in its order. */
export interface Statuses {
  rooms: RoomStatus[];
}

/** RoomStatus is a room in brief. */
export interface RoomStatus {
  room: string;
  phase: Phase;
  tutorial?: boolean;
  you: number;
  turn: number;
  /** By seat. An open seat's name is empty. */
  names: string[];
  sets?: number[];
  winners?: number[];
  /** When something last happened, in milliseconds since 1970. */
  updated: number;
}

/** ReadQuery is the body of POST /api/read, which answers with a Reading. */
export interface ReadQuery {
  text: string;
}

/** RecordQuery is the body of POST /api/replay and POST /api/review. */
export interface RecordQuery {
  record: string;
  /** Whose eyes to use, or whom to review. Absent: all hands open, or everyone. */
  seat?: number;
}

/** Replay is a record, frame by frame. */
export interface Replay {
  /** From the record's comments, else "Seat 1" and so on. */
  names: string[];
  ranks: string;
  laidOut: LaidOut;
  sets: Sets;
  dealer: number;
  events: GameEvent[];
  /** frames[n] is the position after n events. */
  frames: Position[];
}

/** Review lists what players could have done better, in the game's order. */
export interface Review {
  findings: Finding[];
  /** The review ran out of time, so there may be more to find. */
  partial?: boolean;
}

/** FindingKind says what a Finding found. */
export type FindingKind =
  | "missedSet"
  | "knownAnswer"
  | "gaveSet";

/** Finding is one remark in a review. */
export interface Finding {
  kind: FindingKind;
  /** The event that it is about, and whose it was. */
  step: number;
  seat: number;
  /** missedSet, gaveSet. */
  rank?: string;
  /** missedSet, gaveSet: who took the set, if another player did. */
  to?: number;
  /** The remark in a sentence, which calls that seat "you". */
  text: string;
}

/** MessageType says which fields of a Message are set. */
export type MessageType =
  | "welcome"
  | "state"
  | "ack"
  | "refused"
  | "goodbye";

/** Message is one text frame from the server. */
export interface Message {
  type: MessageType;
  /** ack, refused: the request that this answers. */
  id?: string;
  /** welcome: the secret to send in every later hello to this room. */
  token?: string;
  /** welcome. */
  server?: ServerInfo;
  /** state. */
  state?: State;
  /** refused, goodbye. */
  error?: Refusal;
  /** The ack of read. */
  reading?: Reading;
  /** The ack of notebook. */
  notebook?: Notebook;
  /** The ack of proof. */
  proof?: Proof;
  /** The ack of hint. */
  hint?: Hint;
}

/** ServerInfo describes the server. */
export interface ServerInfo {
  protocol: number;
  release: string;
  /** Where others reach this server, with no final slash. Empty when it listens on loopback only. */
  publicUrl: string;
  /** The bots that a host may seat. */
  bots: string[];
  /** The longest name, chat line and question, in characters. */
  maxName: number;
  maxChat: number;
  maxQuestion: number;
  /** A room is deleted this long after the last thing that happened in it. */
  roomHours: number;
}

/** RequestType says what a Request asks for. */
export type RequestType =
  | "hello"
  | "ping"
  | "sync"
  | "join"
  | "leave"
  | "rename"
  | "chat"
  | "autoClaim"
  | "configure"
  | "seats"
  | "bot"
  | "swap"
  | "remove"
  | "handOver"
  | "start"
  | "rematch"
  | "reopen"
  | "ask"
  | "lay"
  | "claim"
  | "pass"
  | "skip"
  | "read"
  | "notebook"
  | "proof"
  | "hint";

/** Request is one text frame from a client. Seats count from 1. */
export interface ClientRequest {
  type: RequestType;
  /** Up to 40 bytes, new for each request. One that is sent again takes effect once. */
  id?: string;
  /** hello. */
  version?: number;
  /** hello: from an earlier welcome, from making the room, or from a private link. */
  token?: string;
  /** join, rename. */
  name?: string;
  /** join: this client is an outside bot. */
  program?: boolean;
  /** ask, lay: who is asked. join (optional), bot, swap, remove, handOver: which seat. */
  seat?: number;
  /** swap. */
  with?: number;
  /** seats. */
  count?: number;
  /** bot: its name, or none to open the seat. start: fills the open seats, which otherwise go. */
  bot?: string;
  /** ask, read: English or {formula}. chat: the line. */
  text?: string;
  /** lay, proof: a code such as TH. */
  card?: string;
  /** claim: one of A23456789TJQK. */
  rank?: string;
  /** ask, lay, claim, pass (optional): refuse unless this is still the game's turnNumber. */
  turnNumber?: number;
  /** autoClaim. */
  on?: boolean;
  /** configure. */
  settings?: SettingsChange;
}

/** LaidOut says what becomes of laid-out cards when a turn ends. */
export type LaidOut =
  | "stay"
  | "return";

/** Sets says how claimed sets lie. */
export type Sets =
  | "down"
  | "up";

/** Aids says how much the room remembers for its players. */
export type Aids =
  | "memory"
  | "log"
  | "notebook";

/** Pace says how long bots wait before each action. */
export type Pace =
  | "slow"
  | "normal"
  | "fast"
  | "instant";

/** Settings are the host's choices. */
export interface Settings {
  /** The deck's ranks, lowest first, such as JQK. */
  ranks: string;
  laidOut: LaidOut;
  sets: Sets;
  aids: Aids;
  pace: Pace;
  /** Seconds for a turn, or 0 for no clock. */
  clock: number;
  /** The most questions in one turn. */
  questions: number;
}

/** SettingsChange sets the fields that it has. During a game only pace may change. */
export interface SettingsChange {
  /** Letters, or a preset: all, even, odd, faces. */
  ranks?: string;
  laidOut?: LaidOut;
  sets?: Sets;
  aids?: Aids;
  pace?: Pace;
  clock?: number;
  questions?: number;
}

/** Phase is where a room is in its life. */
export type Phase =
  | "lobby"
  | "playing"
  | "over"
  | "gone";

/** State is the room as one client may see it. Each State replaces the one before, except that events and chat hold only what is new. */
export interface State {
  /** Forget all earlier events and chat. Set after hello and sync, when a game starts or is put away, and when one with the memory aid ends. */
  reset?: boolean;
  phase: Phase;
  tutorial?: boolean;
  settings: Settings;
  /** A rough length of a game with these seats and settings. */
  minutes: number;
  /** Seat n is seats[n-1]. */
  seats: Seat[];
  /** The host's seat, or 0 when no person is seated. */
  host: number;
  /** Your seat, or 0 when you are watching. */
  you: number;
  /** The host removed you. You may watch. */
  removed?: boolean;
  autoClaim?: boolean;
  /** No person is connected, so bots and clocks wait. */
  paused?: boolean;
  /** The server cannot store moves just now. It keeps trying, and nothing is lost. */
  outage?: boolean;
  /** Games finished in this room. */
  played: number;
  /** In the lobby: why these seats and ranks cannot be dealt, if they cannot. */
  problem?: string;
  can: Can;
  /** Absent in the lobby. */
  game?: Game;
  events?: GameEvent[];
  chat?: ChatLine[];
}

/** Occupant says who has a seat. */
export type Occupant =
  | "open"
  | "person"
  | "bot"
  | "program";

/** Seat is one place at the table. */
export interface Seat {
  kind: Occupant;
  name: string;
  /** Stays with a person or program through changes of seat and name. Mute by it. */
  player?: number;
  /** The built-in bot that has the seat, or that stands in for a player who is away. */
  bot?: string;
  /** A person or program with no socket open. */
  away?: boolean;
  /** Milliseconds until a bot stands in. Absent when no countdown runs. */
  standInMs?: number;
  /** The running score: games won or shared, and sets taken in finished games. */
  wins: number;
  totalSets: number;
}

/** Can lists what this client may do now. What is absent is not allowed. */
export interface Can {
  join?: boolean;
  /** Also rename, autoClaim and leave. */
  chat?: boolean;
  /** Configure, seats, bot and swap. */
  arrange?: boolean;
  /** Remove, handOver, and configure for pace. */
  manage?: boolean;
  start?: boolean;
  /** Also reopen. */
  rematch?: boolean;
  /** The seats that you may ask a question. */
  ask?: number[];
  /** The seats from which you may request a lay-out, and the cards that you may name. */
  layFrom?: number[];
  lay?: string[];
  /** The ranks that you may claim. */
  claim?: string[];
  pass?: boolean;
  skip?: boolean;
  hint?: boolean;
  /** Also proof. */
  notebook?: boolean;
  /** Private marks and notes, which the page keeps. */
  notes?: boolean;
}

/** ChatLine is something that a seated player said. */
export interface ChatLine {
  /** Rises through the life of the room. */
  number: number;
  player: number;
  name: string;
  text: string;
}
