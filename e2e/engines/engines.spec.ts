import { writeFileSync } from "node:fs";
import { meteredLink } from "../support/wire";
import { test } from "../table/players";
import { engines } from "./launch";
import { playSolitaire, visitSolitaire } from "./solitaire";
import { playAFriend, playBots } from "./table";
import { drive } from "./webdriver";

for (const [name, engine] of Object.entries(engines)) {
  test.describe(name, () => {
    // Starting a browser is slow, so its tests share one. Each has a relay of its own, and so a new origin.
    const scene = { engine, tab: null, wire: null };
    test.beforeAll(async () => {
      scene.tab = await drive(engine);
    });
    test.afterAll(() => scene.tab?.close());
    test.beforeEach(async ({ server }) => {
      scene.wire = await meteredLink(server.port);
    });
    test.afterEach(async () => {
      const info = test.info();
      if (info.status !== "passed") writeFileSync(info.outputPath("page.png"), await scene.tab.picture());
      scene.wire.close();
    });

    test("a first visit to the solitaire is at most 1.5 MB", async () => {
      console.log(`${name}: ${await visitSolitaire(scene)} bytes`);
    });
    test("the solitaire takes a drag, a tap, a reload, a hint and the solver", () => playSolitaire(scene));
    test("a game against bots takes a hint, a reload and a question with two readings", () => playBots(scene));
    test("a room of two people outlasts a dropped socket", async ({ server, arrive }) =>
      playAFriend(scene, server, await arrive("Ben")));
  });
}
