import { expect, test } from "vitest";
import { cleanLink } from "./links";

const links = [
  "/table/?room=abcdefgh2345",
  "/table/?room=abcdefgh2345#seat=TOKEN",
  "/table/?replay#v1=ZY1-Ba_",
  "/solitaire/?game=congress&deal=41#moves=d_w-f",
  "/solitaire/?daily",
].map((path) => `https://cards.example${path}`);

test.each(["", ".", "...", ",", "!", "?", ").", "…", "”", ">", "。", "*"])("a link that ends in “%s” opens", (end) => {
  for (const link of links) expect(cleanLink(new URL(link + end).href).href).toBe(link);
});
