import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expectAccessible } from "../support";
import { expect, makeRoom, test } from "./players";

// The samples are as the first release stored them. Never rewrite them.
const samplePath = (name) => fileURLToPath(new URL(`samples/${name}`, import.meta.url));
const sample = (name) => readFileSync(samplePath(name), "utf8").trim();

async function openRecord(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a record" }).click();
  await (await chooser).setFiles(file);
}

test("a replay link needs no room, and steps through from any seat", async ({ arrive, server }) => {
  const ada = await arrive("Ada");
  const { page } = ada;
  await page.goto(server.url + sample("link-v1.txt"));
  await expect.poll(() => ada.hand()).toEqual(["JC", "JD", "QH", "KS"]);
  await expect(page.locator(".open-hand")).toHaveCount(0);
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".table-cards").getByLabel("jack of hearts")).toBeVisible();
  await page.getByLabel("View", { exact: true }).selectOption("As Ben");
  await expect.poll(() => ada.hand()).toEqual(["QC", "QD", "QS"]);
  await page.getByLabel("View", { exact: true }).selectOption("All hands open");
  await expect(page.locator(".open-hand .card-chip")).toHaveCount(8);
  await expectAccessible(page);
  await ada.press(ada.button("To the end"));
  await expect(ada.heading).toHaveText("Ada, Ben and Cy share the win");
});

test("a record file opens, and a bad one or a cut link names the cause", async ({ page }) => {
  await page.goto("/table/");
  await openRecord(page, {
    name: "bad.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(sample("record-v1.txt").replace("JS no", "JS yes")),
  });
  await expect(page.locator(".toast")).toContainText(/bad\.txt.*line 15/);
  await openRecord(page, samplePath("record-v1.txt"));
  await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("max", "15");
  await page.goto(sample("link-v1.txt").slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("what the first release stored opens whole", async ({ page, server }) => {
  const { hostLink } = await makeRoom(server, { bots: ["easy", "easy"], start: true });
  const [, room, token] = hostLink.match(/room=(.+)#seat=(.+)/);
  await page.goto("/table/");
  await page.evaluate(
    (stored) => {
      for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(sample("storage-v1.json").replace("ROOM", room).replace("TOKEN", token)),
  );
  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  for (const name of ["Hard", "5", "Even"]) await expect(page.getByRole("radio", { name })).toBeChecked();
  await page.getByRole("link", { name: /share the win/ }).click();
  await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("max", "15");
  await page.goto("/");
  await page.getByRole("link", { name: /Your turn/ }).click();
  await page.getByRole("tab", { name: "Notes" }).click();
  await expect(page.getByPlaceholder("Private notes")).toHaveValue("Ben bluffs");
});
