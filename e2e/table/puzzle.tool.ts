import { test } from "../support";

// From the tap on a level to the puzzle on the screen, with the engine already running.
test("the time to make a puzzle", async ({ page }) => {
  test.setTimeout(600_000);
  await page.goto("/table/?puzzle=first");
  for (const level of ["3 Medium", "5 Fiendish"]) {
    const times = [];
    for (let i = 0; i < 30; i++) {
      await page.getByRole("button", { name: "More puzzles" }).click();
      const timeTap = async (button) => {
        const [start, address] = [performance.now(), location.href];
        button.click();
        while (location.href === address || location.search.includes("=level"))
          await new Promise((wake) => setTimeout(wake));
        return Math.round(performance.now() - start);
      };
      times.push(await page.getByRole("button", { name: level }).evaluate(timeTap));
    }
    times.sort((a, b) => a - b);
    console.log(`level ${level}: median ${times[15]} ms, worst ${times.at(-1)} ms`);
  }
});
