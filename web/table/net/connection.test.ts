import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";
import { server } from "./server";

let sockets = [];

class FakeSocket {
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  say(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  /** Opens, and sends the room's state. */
  greet() {
    this.onopen();
    this.say({ type: "state", state: {} });
    return this;
  }
  moves() {
    return this.sent.filter(({ type }) => type === "pass");
  }
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://cards.example" });
});

afterEach(() => vi.clearAllTimers());

const connect = () =>
  new Connection(
    server,
    "room",
    () => "token",
    () => {},
  );

test("a request that a closed socket never answered goes again, with the same id", async () => {
  const connection = connect();
  const first = sockets[0].greet();
  const answer = connection.request({ type: "pass" });
  first.onclose();
  expect(connection.live.value).toBe(false);
  vi.advanceTimersByTime(250);
  const second = sockets[1].greet();
  expect(second.sent[0]).toMatchObject({ type: "hello", token: "token" });
  expect(second.moves()).toEqual(first.moves());
  second.say({ type: "ack", id: second.moves()[0].id });
  expect((await answer).type).toBe("ack");
});

test("a socket that goes silent is given up", () => {
  const connection = connect();
  sockets[0].greet();
  connection.request({ type: "pass" });
  vi.advanceTimersByTime(7_900);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(400);
  expect(sockets).toHaveLength(2);
});

test("however often it fails, it tries again within five seconds", () => {
  connect();
  for (let failures = 1; failures <= 12; failures++) {
    sockets.at(-1).onclose();
    vi.advanceTimersByTime(5_000);
    expect(sockets).toHaveLength(failures + 1);
  }
});

test.each([
  ["unavailable", 2],
  ["not-found", 1],
])("after a goodbye of %s there have been %i sockets", (code, want) => {
  const connection = connect();
  sockets[0].say({ type: "goodbye", error: { code, message: "" } });
  vi.advanceTimersByTime(1_000);
  expect(sockets).toHaveLength(want);
  expect(connection.ended.value?.code).toBe(want === 1 ? code : undefined);
});
