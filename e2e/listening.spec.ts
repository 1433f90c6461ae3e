import { link, sorted } from "./solitaire/support";
import { test } from "./support";
import { Listener } from "./support/listener";
import { makeRoom } from "./table/players";

test.use({ reducedMotion: "reduce" });

async function listenTo(page, address, ready) {
  await page.goto(address);
  await page.locator(ready).first().waitFor();
  const listener = new Listener(page);
  await listener.start();
  return listener;
}

// TRANSCRIPT=1 prints all that was said.
const print = async (listener) => process.env.TRANSCRIPT && console.log((await listener.said()).join("\n"));

test("a game of solitaire is won by ear", async ({ page }) => {
  const you = await listenTo(page, `/solitaire/${link(sorted)}`, ".slot");
  await you.findsNext(/^button, Pile 1: 10 of clubs, on jack of clubs, queen of clubs, king of clubs$/);
  await you.activates(/^button, Hint/);
  await you.hears(/Draw/);
  await you.activates(/^button, Stock: 72 cards\. Draw/);
  await you.hears(/Drew the ace of clubs\. 71 left\./);
  await you.presses(...Array(71).fill("d"));
  await you.hears(/You won!/);
  await you.hears(/^button, New deal|^dialog, You won/);
  await you.presses("Escape");
  await you.keepsThePlace();
  await print(you);
});

test("a table game is played to its end by ear", async ({ page, server }) => {
  const room = await makeRoom(server, { bots: ["easy", "easy"], settings: { ranks: "JQK", aids: "notebook" } });
  const you = await listenTo(page, room.hostLink, ".lobby");
  await you.activates(/^button, Deal/);
  await you.hears(/The cards are dealt\. You hold: \w+ of/);
  await you.hears(/^region, Your move/);
  await you.goesTo(/^textbox, Your question/);
  await page.keyboard.type("any Jax");
  await you.hears(/The word “Jax” is not understood\. Try: Do you have a jack\?/);
  // The hints play the game, so any deal will do.
  const over = /(wins?|win!)\.?$/;
  for (let said = ""; !over.test(said); ) {
    await you.presses("Alt+h");
    const hint = await you.hears(/Hint[,:]|(wins?|win!)\.?$/);
    if (over.test(hint)) break;
    if (!hint.includes("ready to send")) await you.presses("Alt+p");
    else if ((await you.hears(/Read as:/)).includes("Lay out")) await you.presses("Alt+l");
    else await you.activates(/^button, Ask /);
    said = await you.hears(/You asked .*Yes\.$|Your turn\.$|(wins?|win!)\.?$/);
  }
  await you.hears(/^heading|^dialog|^button/);
  await you.keepsThePlace();
  await print(you);
});

test("the puzzle's lesson and a hint are followed by ear", async ({ page }) => {
  const you = await listenTo(page, "/table/?puzzle=first", ".pointed");
  await you.activates(/Ada, king of clubs: open, ringed/);
  await you.hears(/Given to Ada: the king of clubs\./);
  await you.activates(/Ada, king of spades: open, ringed/);
  await you.hears(/New clue 2, to Ada: Do you have a heart\? No\./);
  await you.hears(/A “no” tells you something too\..* By clue 2, Ada does not have the jack of hearts/);
  await you.goesTo(/Ada, jack of hearts/);
  await you.presses("n");
  await you.hears(/Crossed out for Ada: the jack of hearts\. That leaves the jack of hearts to Bo\./);
  for (const [square, key] of [
    ["Ada, queen of hearts", "n"],
    ["Ada, jack of spades", "y"],
    ["Ada, queen of clubs", "n"],
    ["Ada, queen of diamonds", "y"],
    ["Ada, jack of diamonds", "n"],
  ]) {
    await you.goesTo(new RegExp(square));
    await you.presses(key);
    await you.hears(/Given to|Crossed out/);
  }
  await you.hears(/Solved! That is all there is to it\./);

  await you.activates(/^button, Another/);
  await you.hears(/^heading, Who holds what\? Practice/);
  for (let said = ""; !said.includes("Solved!"); ) {
    await you.activates(/^button, Hint/);
    await you.hears(/^polite/);
    await you.activates(/^button, Tell me/);
    await you.hears(/^button, Mark it/);
    await you.presses("Enter");
    await you.hears(/Given to|Crossed out/);
    await you.keepsThePlace();
    const full = (await page.locator(".square[aria-label$=': open']").count()) === 0;
    if (full) said = await you.hears(/Solved! In .*, with \d+ hints?\./);
  }
  await print(you);
});
