import { expect, makeRoom, test } from "./players";

test("the README's picture of the table", async ({ arrive, server }) => {
  const { hostLink } = await makeRoom(server, {
    bots: ["medium", "easy", "medium"],
    start: true,
    settings: { aids: "notebook" },
  });
  const ada = await arrive("Ada", "mouse", { viewport: { width: 1280, height: 760 } });
  await ada.page.goto(hostLink);
  for (let turn = 0; turn < 4; turn++) {
    const step = await ada.page.locator(".entries li").count();
    await ada.pass();
    await expect.poll(() => ada.page.locator(".entries li").count()).toBeGreaterThan(step + 3);
  }
  await expect(ada.heading).toHaveText("Your turn");
  await ada.page.getByRole("tab", { name: "Notebook" }).click();
  await ada.write("Your question", "any red 5s or black queens?");
  await expect(ada.sendButton).toHaveAttribute("aria-disabled", "false");
  await ada.page.waitForLoadState("networkidle");
  await ada.page.screenshot({ path: "docs/img/table.png" });
});
