import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { lacking } from "./features";

const read = (path) => readFileSync(path, "utf8");
const within = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

const claims = ["README.md", ...within("docs", ".md")].flatMap((path) => [
  ...read(path).matchAll(/\b(Chrome|Firefox|Safari) (\d+(?:\.\d+)?)/g),
]);
const oldest = (name) => Math.min(...claims.filter(([, browser]) => browser === name).map(([, , version]) => +version));
const browsers = {
  chrome: oldest("Chrome"),
  firefox: oldest("Firefox"),
  safari: oldest("Safari"),
  safari_ios: oldest("Safari"),
};

const optional = [
  // Looked for before use.
  /^(navigator\.(userActivation|vibrate|share|wakeLock)|\.hasBeenActive|\.moveBefore|Symbol\.dispose)$/,
  // Touches for the browsers that have the thing to touch up.
  /^(-webkit-|(cursor|resize|forced-color-adjust|scrollbar-width|field-sizing|text-wrap)\b)/,
  // Without them, a printed page has the browser's own margins and colours.
  /^(@page|print-color-adjust\b)/,
  // Names of our own or of a library's, which some newer interface happens to share.
  /^\.(displayName|isError)$/,
];

test("the browsers that the docs claim have every feature that the pages use", () => {
  const lacks = ["js", "css"].flatMap((kind) =>
    within("web/dist", `.${kind}`).flatMap((path) => lacking(kind, read(path), browsers)),
  );
  expect([...new Set(lacks)].filter((name) => !optional.some((pattern) => pattern.test(name)))).toEqual([]);
});

test("the pages' syntax is lowered as far as those browsers", () => {
  const targets = [...read("internal/tools/pagebuild/bundle.go").matchAll(/Engine(\w+), Version: "([\d.]+)"/g)];
  expect(targets.map(([, name, version]) => +version <= oldest(name) && oldest(name) < Infinity)).toEqual([
    true,
    true,
    true,
  ]);
});

test("a feature that is too new is found", () => {
  const old = { firefox: 115, safari: 16.4 };
  expect(lacking("css", "a:has(b) { color: light-dark(red, blue); gap: 1rem }", old)).toEqual([":has", "light-dark()"]);
  expect(
    lacking("js", "Object.groupBy(list.toSorted()); AbortSignal.any(a.union(b)); new CloseWatcher()", old),
  ).toEqual([".union", "AbortSignal.any", "CloseWatcher", "Object.groupBy"]);
});
