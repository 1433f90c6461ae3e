import { expectTranslated, named, narrowest, say, speakPseudo } from "../support/pseudo";
import { courtDeal, expect, makeRoom, preferring, test } from "./players";

const flags = "addr public url";
const keyNames = "Alt";

/** Someone on the narrowest phone, who checks each screen that they open. */
async function tourist(arrive, name = "Ada") {
  const player = await arrive(name, "touch", narrowest);
  const { page } = player;
  await speakPseudo(page.context());
  const check = (screen, typed = "") => expectTranslated(page, `rooms ${screen}`, typed);
  const tap = (kind, args = undefined) => named(page, kind, args).last().click();
  const close = () => tap("common.close");
  async function look(kind, args = undefined, typed = "") {
    await tap(kind, args);
    await page.getByRole("dialog").last().waitFor();
    await check(kind, typed);
    await close();
  }
  async function inMenu(...kinds) {
    for (const kind of kinds) {
      await tap("menu.title");
      await look(kind, undefined, `${flags} ${keyNames}`);
    }
  }
  const pass = () => page.locator("button.pass:not(.unavailable)").click();
  return Object.assign(player, { check, tap, close, look, inMenu, endTurn: pass });
}

test("the start screen, one phone and the pages that refuse", async ({ arrive, server }) => {
  const { page, check, tap, look, endTurn } = await tourist(arrive);
  await preferring(page, { deck: "faces" });
  await page.goto(`${server.url}/table/`);
  await page.locator("summary").click();
  await check("start");
  await look("start.anyone");
  await look("onePhone.title");
  await tap("onePhone.title");
  await tap("lobby.deal");
  await page.locator(".cover").waitFor();
  await check("cover");
  await look("onePhone.another");
  await page.locator(".cover .primary").click();
  await page.locator(".handheld").waitFor();
  await check("one phone");
  await endTurn();
  await page.locator(".cover").waitFor();
  for (const query of ["", "?room=aaaaaaaaaaaa", "?game=aaaaaaaaaaaa"]) {
    await page.goto(`${server.url}/table/${query}`);
    await page.locator(query ? "[role=alert]" : ".your-games").waitFor();
    await check(query.slice(1, 5) || "your games");
  }
});

test("a room with friends, from its lobby to its results", async ({ arrive, server }) => {
  const [ada, bo] = [await tourist(arrive), await tourist(arrive, "Bo")];
  const room = await makeRoom(server, { name: "?", bots: ["", "medium", ""], settings: { ranks: "23456789T" } });
  await ada.page.goto(room.hostLink);
  await bo.page.goto(room.link);
  await bo.tap("lobby.takeSeat");
  await bo.page.locator(".toast").waitFor();
  await bo.check("joining");
  await named(bo.page, "lobby.yourName", undefined, "textbox").fill("Bo");
  await bo.tap("lobby.takeSeat");
  await bo.look("seats.rename", undefined, flags);
  await bo.check("waiting", flags);
  await ada.tap("seats.giveNotebook", { who: "Bo" });
  await ada.page.locator("summary").click();
  await ada.check("lobby", flags);
  await ada.look("seats.removeWho", { who: "Bo" }, flags);

  await ada.requestDirectly({ type: "start", bot: "hard" });
  await ada.page.locator(".handheld").waitFor();
  await ada.check("first turn");
  await ada.look("menu.title");
  await ada.inMenu("menu.players", "menu.share", "menu.device", "menu.keys", "menu.later", "menu.leave");
  // A shorter screen has no room for the recap.
  await ada.page.setViewportSize({ width: 320, height: 700 });
  await ada.endTurn();
  await bo.endTurn();
  await ada.page.locator(".recap").waitFor();
  await ada.check("recap");
  await ada.look("aid.name", { aid: "log" });
  await ada.look("chat.title");

  // With Bo gone, the game ends as soon as its last person has let the bots take everything.
  await bo.tap("menu.title");
  await bo.tap("menu.leave");
  await bo.tap("menu.giveUp");
  await bo.page.locator(".start").waitFor();
  const over = named(ada.page, "results.title");
  const ready = ada.page.locator("button.pass:not(.unavailable)");
  while (
    await over
      .or(ready)
      .waitFor()
      .then(() => over.isHidden())
  )
    await ada.page.keyboard.press("Alt+p");
  await ada.page.locator("dialog.results .menu-entries").waitFor();
  await ada.check("results");
  await ada.close();
  await ada.check("over");
  await bo.page.goto(room.link);
  await bo.look("watching.joinNext");
  await bo.check("watching");
});

test("eight seats, a claim, and an open table", async ({ arrive, server }) => {
  const { page, check, tap, look } = await tourist(arrive);
  const full = await makeRoom(server, { bots: Array(7).fill("medium"), settings: { clock: 300 }, start: true });
  await page.goto(full.hostLink);
  await page.locator(".handheld").waitFor();
  await check("eight seats");

  await page.setViewportSize({ width: 320, height: 700 });
  const slow = { slow: true, clock: 86_400, aids: "notebook" };
  const record = `${courtDeal}1 lay 2 JH yes\n1 lay 3 JS yes\n1 claim J\n1 pass\n`;
  await page.goto((await makeRoom(server, { settings: slow, practice: { record, seat: 2, step: 4 } })).hostLink);
  await page.locator(".recap").waitFor();
  await check("practice");

  // The stranger who plays first never comes, so the offer of alerts stays.
  await fetch(`${server.url}/api/tables`, { method: "POST", body: JSON.stringify({ slow: true }) });
  await page.goto(`${server.url}/table/?anyone=slow`);
  await page.locator(".seat-list").waitFor();
  const animals = (await page.locator(".person bdi").allTextContents()).join(" ");
  await check("slow open table", animals);
  await tap("lobby.dealWithBots", { n: 2 });
  await look("notify.offer", undefined, animals);
  await look("chat.title", undefined, animals);
  await check("slow", animals);

  await page.goto(`${server.url}/table/?anyone=live`);
  const given = await page.locator(".seat-words bdi").first().textContent();
  await check("open table", given);
  await tap("lobby.dealWithBots", { n: 3 });
  await page.locator(".handheld").waitFor();
  await check("strangers", given);
  await expect(page).toHaveTitle(say("room.yourTurnTab"));
});
