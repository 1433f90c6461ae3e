import { cardName, expect, makeRoom } from "../table/players";

export async function playBots({ tab, wire }) {
  await tab.goto(`${wire.url}/table/`);
  await tab.type("Your name", "Ada");
  await tab.tap("a", "Play against bots");
  await tab.tap("button", "Hint");
  await tab.find("[role=img]", "Hint:");

  await tab.reload();
  await tab.type("Your question", "red 5s or 6s");
  await tab.find("button", "Do you have a red 5 or a 6?");
  await tab.tap("button", "Do you have a red 5 or a red 6?");
  await tab.tap("button", /^Ask /);
  await tab.shows(/You asked \w+: Do you have a red 5 or a red 6\? (Yes|No)/);
  expect(wire.traffic.paths.filter((path) => path.startsWith("/api/rooms"))).toEqual([]);
}

/** Ada is in the engine under test, and her friend is in Chromium. */
export async function playAFriend({ tab, wire }, server, ben) {
  const { link, hostLink } = await makeRoom(server, { bots: ["", "easy"] });
  await tab.goto(hostLink.replace(server.url, wire.url));
  await tab.find("button", "Change your name");
  await ben.join(link);
  await tab.tap("button", /^Deal/);
  await tab.type("Your question", "Ben, any cards?");
  await tab.tap("button", "Ask Ben");
  await expect(ben.lastAnswer).toContainText("Yes");

  const sockets = () => wire.traffic.paths.filter((path) => path.endsWith("/socket")).length;
  const before = sockets();
  wire.cut();
  await expect.poll(sockets).toBeGreaterThan(before);
  const card = (await ben.hand())[0];
  await tab.tap(".deck-grid button", new RegExp(`^${cardName(card)}`));
  await tab.tap("button", "Lay-out from Ben");
  await expect.poll(() => ben.hand()).not.toContain(card);
  await tab.tap("button", "Pass");
  await expect(ben.heading).toContainText("Your turn");
  await tab.find("h1", /Ben’s turn/);
}
