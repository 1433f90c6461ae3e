import { expect, test } from "vitest";
import { newDevice, openTab } from "../../testing/device";
import { wordsIn } from "../../testing/words";
import { records } from "../stored/results";
import { finishedRows } from "./rows";

// As they are stored. Never rewrite them.
const common = { room: "r", you: 1, sets: [0, 1, 2], winners: [3], packed: "" };
const withEnglishNames = { ...common, seen: 1, names: ["Ada", "Guest", "Poppy (for Cy)"] };
const withPlayers = {
  ...common,
  seen: 2,
  names: ["Ada", "?", "Poppy"],
  players: [{ name: "Ada" }, { name: "?", missed: "standIn" }, { name: "Poppy", for: "#3" }],
};

test("a finished game is listed in the language of the moment, and an old one with the names that it had", async () => {
  const { store } = await openTab(newDevice());
  store.put(records, "r.1", withEnglishNames);
  store.put(records, "r.2", withPlayers);
  await store.load(records);
  const t = wordsIn("es");
  expect(finishedRows(store).map(({ title, detail }) => `${t(title)}: ${t(detail)}`)).toEqual([
    "Gana Poppy (por Jugador 3): te llevaste 0 cuartetos, con Un bot (por Invitado) y Poppy (por Jugador 3)",
    "Gana Poppy (for Cy): te llevaste 0 cuartetos, con Guest y Poppy (for Cy)",
  ]);
});
