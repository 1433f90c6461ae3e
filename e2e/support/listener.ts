import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const bundle = new URL("../../node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js", import.meta.url);

/** Someone who works a page by Guidepup's virtual screen reader and the keyboard, and knows only what is said. */
export class Listener {
  /** How many of the phrases said so far have been dealt with. */
  heeded = 0;

  constructor(page) {
    this.page = page;
  }

  async start() {
    await this.page.route("**/screen-reader.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: readFileSync(bundle) }),
    );
    await this.page.evaluate(async () => {
      // The reader may describe an element that has just left the page, and then takes it for its own document.
      Element.prototype.getElementById = () => null;
      window.reader = (await import("/screen-reader.js")).virtual;
      await window.reader.start({ container: document.body });
    });
  }

  said() {
    return this.page.evaluate(() => window.reader.spokenPhraseLog());
  }

  /** What has been said since the last key. */
  async news() {
    return (await this.said()).slice(this.heeded);
  }

  /** Waits until something is said, and returns it. */
  async hears(pattern) {
    await expect.poll(() => this.news()).toContainEqual(expect.stringMatching(pattern));
    return (await this.news()).find((phrase) => pattern.test(phrase));
  }

  /** Moves the reading cursor on until it says this, and returns the phrase. */
  async findsNext(pattern) {
    const found = await this.page.evaluate(async (pattern) => {
      for (let steps = 0; steps < 400; steps++) {
        await window.reader.next();
        const phrase = await window.reader.lastSpokenPhrase();
        if (pattern.test(phrase) && !phrase.startsWith("polite")) return phrase;
      }
    }, pattern);
    expect(found, `reading on to ${pattern}`).toBeDefined();
    return found;
  }

  /** Reads on to a control, and focuses it as a real screen reader would. */
  async goesTo(pattern) {
    await this.findsNext(pattern);
    await this.page.evaluate(() => window.reader.activeNode.focus());
  }

  async presses(...keys) {
    this.heeded = (await this.said()).length;
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async activates(pattern) {
    await this.goesTo(pattern);
    await this.presses("Enter");
  }

  async keepsThePlace() {
    await expect.poll(() => this.page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY");
  }
}
