import { writeFileSync } from "node:fs";
import { test as base } from "../support";
import { engines, launch } from "./webdriver";

/** Declares a test for each engine. A failure leaves a picture of the page. */
export function inEachEngine(title, body) {
  for (const [name, engine] of Object.entries(engines)) {
    const test = base.extend({
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
      tab: async ({}, use, info) => {
        const tab = await launch(engine);
        await use(tab);
        try {
          if (info.status !== "passed") writeFileSync(info.outputPath(`${name}.png`), await tab.picture());
        } finally {
          await tab.close();
        }
      },
    });
    test(`${name}: ${title}`, body);
  }
}
