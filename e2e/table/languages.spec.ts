import { expect, makeRoom, test } from "./players";

async function ask(player, text) {
  await player.page.locator(".question-input").fill(text);
  await player.send();
}

test("two players read one table in their own languages, and one changes in the middle", async ({ arrive, server }) => {
  const room = await makeRoom(server, { name: "?", bots: ["", "easy"] });
  const [host, bo] = [await arrive("", "mouse", { locale: "es" }), await arrive("Bo", "mouse", { locale: "de" })];
  await host.page.goto(room.hostLink);
  await bo.page.goto(await host.page.getByLabel("Enlace a esta sala", { exact: true }).inputValue());
  await expect(bo.heading).toHaveText("Tisch von Gast");
  await bo.press(bo.button("Platz nehmen"));
  await expect(bo.page.locator(".toast")).toHaveText("Der Name darf nicht leer sein.");
  await bo.write("Dein Name", "Bo");
  await bo.press(bo.button("Platz nehmen"));
  await host.press(host.button("Repartir"));
  await expect(host.page).toHaveTitle("● Te toca · Diplomat de mesa");

  // No hand is without a red or a black card, so both keep the turn.
  await ask(host, "Bo, ¿tienes alguna carta roja o alguna carta negra?");
  await expect(bo.lastAnswer).toContainText(/Gast.*Du.*Hast du .*Ja/);
  await host.press(host.page.locator("button.pass"));
  await expect(bo.heading).toHaveText("Du bist dran");
  await ask(bo, "Gast, hast du hoechstens 20 Karten?");
  await expect(host.lastAnswer).toContainText(/Bo.*Tú.*¿Tienes .*20 cartas.*Sí/);

  await bo.page.locator(".question-input").fill("Hast du");
  await bo.press(bo.button("Menü"));
  await bo.page.getByLabel("Sprache").selectOption("Français");
  await bo.page.keyboard.press("Escape");
  await expect(bo.heading).toHaveText("À toi");
  await expect(bo.page).toHaveTitle("● À toi · Diplomat à table");
  await expect(bo.page.locator(".entries li")).toContainText([/Invité.*As-tu/, "Invité a passé.", /As-tu .*20 cartes/]);
  await expect(bo.page.locator(".question-input")).toHaveValue("Hast du");
});

test("alerts follow a change of language on the home page", async ({ arrive, server }) => {
  const { page } = await arrive("Ada");
  await page.addInitScript(() => {
    localStorage["diplomat.table.choices.v1"] = JSON.stringify({ notify: true });
    // A browser's real push service is on the internet, so the page gets a stand-in, and the server hears nothing.
    PushManager.prototype.getSubscription = async () => ({ toJSON: () => ({ endpoint: "ours" }) });
    const send = fetch;
    window.fetch = async (address, request) => {
      if (!String(address).endsWith("/api/alerts")) return send(address, request);
      window.told = JSON.parse(request.body);
      return Response.json({});
    };
  });
  await page.goto(server.url);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("dialog").getByLabel("Language").selectOption("Deutsch");
  await expect.poll(() => page.evaluate(() => window.told)).toEqual({ subscription: { endpoint: "ours" }, lang: "de" });
});
