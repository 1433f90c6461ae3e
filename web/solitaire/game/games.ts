import { type GameName, gameNames } from "../engine/types";

export const games: Record<GameName, { title: string; summary: string }> = {
  diplomat: { title: "Diplomat", summary: "Any suit, one pass" },
  "rows-of-four": { title: "Rows of Four", summary: "Any suit, two redeals" },
  "forty-and-eight": { title: "Forty and Eight", summary: "In suit, one redeal" },
  congress: { title: "Congress", summary: "Spaces fill themselves" },
};

export const gameOptions = gameNames.map((value) => ({ value, label: games[value].title }));
