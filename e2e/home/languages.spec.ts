import { button, ready } from "../solitaire/support";
import { expect, expectAccessible, keptOffline, test } from "../support";
import { narrowest } from "../support/pseudo";
import { meteredLink } from "../support/wire";

const heading = (page) => page.getByRole("heading", { level: 1 });
const menu = (page, name) => page.locator("footer").getByRole("combobox", { name });

test("the browser's language is the default, only it is fetched, and it works offline", async ({ browser, server }) => {
  const wire = await meteredLink(server.port);
  const page = await browser.newPage({ baseURL: wire.url, locale: "fr-CA" });
  await page.goto("/solitaire/?deal=1");
  await ready(page);
  await keptOffline(page, "solitaire/");
  const others = wire.traffic.paths.filter((path) => /words-\w+-(en|es|de)-|sw(-es|-de)?\.js/.test(path));
  expect(others).toEqual([]);

  wire.close();
  await page.reload();
  await ready(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await page.goto("/");
  await menu(page, "Langue").selectOption("de");
  await expect(page.locator(".toast")).toContainText("Cette langue n’est pas encore sur cet appareil.");
  await expect(menu(page, "Langue")).toHaveValue("fr");
  await page.getByRole("link", { name: "Congrès" }).last().click();
  await expect(heading(page)).toHaveText("Réussite Congrès");
  await page.getByRole("link", { name: "Deutsch" }).click();
  await expect(heading(page)).toHaveText("Pas de connexion");
  await page.getByRole("link", { name: "Accueil" }).click();
  await expect(menu(page, "Langue")).toBeVisible();
  await page.close();
});

test("an address or the menu sets the language from then on, in every tab", async ({ page, context }) => {
  await page.goto("/?devices&LANG=ES");
  await expect(page.getByRole("dialog", { name: "Tus dispositivos" })).toBeVisible();
  await expect(page).toHaveURL("/?devices");
  await button(page, "Cerrar").click();
  const other = await context.newPage();
  await other.goto("/");
  await expect(heading(other)).toHaveText("Un nombre, dos grandes juegos de cartas");

  await menu(page, "Idioma").selectOption("de");
  await expect(heading(other)).toHaveText("Ein Name, zwei feine Kartenspiele");
  await expect(other).toHaveTitle("Diplomat: zwei Kartenspiele, kostenlos");
  await button(page, "Einstellungen").click();
  await page.getByText("B D K").click();
  await expect(page.locator('[data-card="JH"] .card-index')).toHaveAttribute("data-rank", "B");
  await expectAccessible(page);
  await keptOffline(page, "de/congress/");

  await page.goto("/congress/?lang=fr");
  await expect(heading(page)).toHaveText("Réussite Congrès");
  await expect(page).toHaveURL("/fr/congress/");
  await expectAccessible(page);
});

test("every guide is translated, and fits the narrowest phone", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ ...narrowest, baseURL });
  const english = new Set();
  for (const folder of ["/", "/es/", "/fr/", "/de/"]) {
    await page.goto(`${folder}privacy/`);
    const links = await page.locator('.site-links a[href$="/"]').evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toHaveLength(8);
    for (const link of links) {
      await page.goto(link);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(320);
      const text = await page.locator("body").innerText();
      // A message that the catalogue lacks would show as its kind.
      expect.soft(text, link).not.toMatch(/[a-z]\.[a-z]{2}|[{}]|undefined/);
      const sentences = text.match(/^.*[a-z]{2} [a-z]{2}.*$/gm);
      if (folder === "/") for (const sentence of sentences) english.add(sentence);
      else
        expect
          .soft(
            sentences.filter((sentence) => english.has(sentence)),
            link,
          )
          .toEqual([]);
    }
  }
  await page.close();
});
