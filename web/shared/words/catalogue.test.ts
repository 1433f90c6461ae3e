import { readFileSync } from "node:fs";
import compile from "icu-minify/compile";
import { expect, test } from "vitest";
import { compiledIn, wordsIn } from "../../testing/words";
import { allOf, languages, player, theCard, you } from ".";
import { Catalogue } from "./catalogue";

const cases = JSON.parse(
  readFileSync(new URL("../../../internal/message/testdata/worded.json", import.meta.url), "utf8"),
);

test.each(languages)("a page words messages as Go does, in %s", (language) => {
  expect(cases.map(({ message }) => wordsIn(language)(message))).toEqual(cases.map(({ worded }) => worded[language]));
});

const saying = (language, text) => new Catalogue(language, language, { ...compiledIn(language), said: compile(text) });
const said = (args) => ({ kind: "said", args });

test("a phrase takes the form that its sentence asks for, through a list", () => {
  const cards = allOf([theCard("JC"), theCard("AH")]);
  expect(saying("de", "{cards_acc_cap} hat sie.").text(said({ cards }))).toBe(
    "Den Kreuz-Buben und das Herz-Ass hat sie.",
  );
  const agreeing = saying("en", "{who_person, select, you {You have} many {{who_cap} have} other {{who_cap} has}} it.");
  expect([you, player("bo"), allOf([you, player("Al")])].map((who) => agreeing.text(said({ who })))).toEqual([
    "You have it.",
    "bo has it.",
    "You and Al have it.",
  ]);
  expect(saying("es", "{who_a_cap} le falta.").text(said({ who: player("bo") }))).toBe("A bo le falta.");
  expect(["Ada", "Bo"].map((name) => saying("fr", "la main {who_de}").text(said({ who: player(name) })))).toEqual([
    "la main d’Ada",
    "la main de Bo",
  ]);
});

test("rich text draws cards and tags, and leaves a name as text", () => {
  const catalogue = saying("en", "{who} has <b>{card}</b> and {card}.");
  const args = { who: player("<b>\uFDD0x\uFDD1QS"), card: theCard("7H"), b: (text) => ({ bold: text }) };
  expect(catalogue.rich(said(args), (card, mark) => ({ card, mark }))).toEqual([
    "<b>xQS has ",
    { bold: ["the ", { card: "7H", mark: "" }, ""] },
    " and the ",
    { card: "7H", mark: "." },
    "",
  ]);
});
