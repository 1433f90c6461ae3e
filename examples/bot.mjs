// A small bot for the table game. Try it with:
//   diplomat table arena --bots "exec:node examples/bot.mjs,random,random" --games 30
import { createInterface } from "node:readline";

const four = (rank) => [..."CDHS"].map((suit) => rank + suit);
let game;

function hear([word, ...rest]) {
  if (word === "game") game = { hand: [], table: [], leftover: [], notWith: {} };
  else if (word === "seat") game.me = rest[0];
  else if (word === "players") game.seats = [..."12345678".slice(0, Number(rest[0]))];
  else if (word === "ranks") game.ranks = [...rest[0]];
  else if (word === "laid-out") game.returns = rest[0] === "return";
  else if (word === "hand") game.hand = rest[1].split(",");
  else if (word === "table") game.table = game.leftover = rest[0].split(",");
  else if (word === "go") console.log(choose());
  else if (word === "quit") process.exit();
  else if (/^\d$/.test(word)) follow(rest);
}

function follow([verb, ...rest]) {
  const answer = rest.at(-1);
  if (verb === "claim") game.ranks = game.ranks.filter((rank) => rank !== rest[0]);
  if (verb === "lay") {
    const [seat, card] = rest;
    game.notWith[card] ??= [];
    game.notWith[card].push(...game.seats.filter((s) => (s === seat) === (answer === "no")));
    if (answer === "yes") game.table = [...game.table, card];
  }
  if (game.returns && (verb === "pass" || answer === "no")) game.table = game.leftover;
}

// Go for the rank with the fewest cards missing.
function choose() {
  const missing = (rank) => four(rank).filter((c) => !game.hand.includes(c) && !game.table.includes(c));
  const [rank] = game.ranks.toSorted((a, b) => missing(a).length - missing(b).length);
  const [card] = missing(rank);
  if (!card) return `claim ${rank}`;
  const seat = game.seats.find((s) => s !== game.me && !game.notWith[card]?.includes(s));
  return `lay ${seat} ${card}`;
}

for await (const line of createInterface({ input: process.stdin })) hear(line.split(" "));
