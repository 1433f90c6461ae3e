import { expectAccessible } from "../support";
import { cardName, expect, test } from "./players";

/** A browser's real push service is on the internet, so the page gets a stand-in, and the server hears nothing. */
function fakePush() {
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => ({ toJSON: () => ({ applicationServerKey }) });
  const send = fetch;
  window.fetch = async (address, request) => {
    if (!String(address).endsWith("/api/alerts")) return send(address, request);
    window.subscribed = JSON.parse(request.body);
    return Response.json({});
  };
}

test("an evening's game is finished later, from the home page", async ({ pair, arrive, server }) => {
  const { ada, ben, link, hostLink } = await pair({ questions: 1 });
  await ada.openMenu("Finish later");
  await ada.page.getByLabel("Clock for each turn").selectOption("3 days");
  await expectAccessible(ada.page);
  await ada.press(ada.button("Make it a slow game"));
  await expect(ben.page.locator(".toast")).toContainText("This is now a slow game");
  const [card] = await ada.hand();
  await ben.page.goto("about:blank");
  await ada.ask("Ben", `are you missing the ${cardName(card)}?`);
  await ada.pass();
  await expect(ada.button("Alert me")).toBeVisible();

  await ben.page.goto(server.url);
  const first = ben.page.locator("main a").first();
  await expect(first).toContainText(/Your turn.*71 hours left.*with Ada/);
  await expectAccessible(ben.page);
  await first.click();
  await expect(ben.page.getByRole("region", { name: "Since the deal" })).toContainText("You lack");
  await ben.pass();

  const phone = await arrive("Ada", "touch");
  await ada.page.goto("about:blank");
  await phone.page.addInitScript(fakePush);
  await phone.page.goto(hostLink);
  await expect(phone.heading).toContainText("Your turn");
  await phone.openMenu();
  await phone.press(phone.page.getByRole("switch", { name: /Tell me when/ }));
  await expect
    .poll(() => phone.page.evaluate(() => window.subscribed))
    .toMatchObject({
      room: new URL(link).searchParams.get("room"),
      token: hostLink.split("#seat=")[1],
      subscription: { applicationServerKey: (await (await fetch(`${server.url}/api/server`)).json()).pushKey },
    });
  await expect(phone.page.getByRole("dialog")).toContainText("even when this page is closed");

  // A phone that is put away must count as away, or it would get no alert.
  await ben.openMenu("Players");
  const adasRow = ben.page.locator(".seat-list li").first();
  await expect(adasRow).not.toContainText("away");
  await phone.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(adasRow).toContainText("away");
});

test("strangers meet at an open table, and say only set phrases", async ({ arrive, server }) => {
  const [first, second] = [await arrive("", "touch"), await arrive("")];
  // An iPhone's Safari has this.
  await first.page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await first.page.goto(`${server.url}/table/`);
  await first.press(first.button("Play with anyone"));
  await first.press(first.page.getByRole("link", { name: "Play a slow game" }));
  await expect(first.page.getByText("Nobody else is waiting yet.")).toBeVisible();
  await expect(first.page.getByText("install Diplomat first")).toBeVisible();
  // Asking again leads back to the same seat.
  await first.page.goto(`${server.url}/table/?anyone=slow`);
  await expect(first.page.getByText("Nobody else is waiting yet.")).toBeVisible();
  await second.page.goto(`${server.url}/table/?anyone=slow`);
  await expect(first.page.getByText("One other person is waiting with you.")).toBeVisible();
  await expectAccessible(first.page);

  await second.press(second.button("Deal with 2 bots"));
  await expect(second.page.getByRole("img", { name: "medium bot" })).toHaveCount(2);
  await second.page.getByRole("tab", { name: "Chat" }).click();
  await expect(second.page.getByLabel("Message", { exact: true })).toHaveCount(0);
  await second.press(second.button("Good luck!"));
  await first.press(first.button("Chat, 1 unread"));
  await expect(first.page.locator(".chat-lines li")).toContainText("Good luck!");
});
