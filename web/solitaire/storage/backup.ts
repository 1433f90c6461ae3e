import * as v from "valibot";
import { type Section, settingsSection } from "../../shared/backup/section";
import { setSettings, settings, settingsKey, settingsSchema } from "../game/settings";
import { mergeSaves } from "./lineage";
import { allResults, changedResults, type Result, resultSchema } from "./results";
import { allSaves, inProgress, newToken, type Save, savePrefix, saveSchema } from "./saves";

let checkMoves = (_save: Save) => {};

/** Only the solitaire's page has the rules. A game imported on another page is checked when it is opened. */
export function checkImportsWith(check: (save: Save) => void): void {
  checkMoves = check;
}

const results: Section<Result[]> = {
  field: "results",
  nouns: ["new result", "new results"],
  schema: v.array(resultSchema),
  gather: () => allResults(),
  merge(incoming) {
    const entries = changedResults(incoming);
    return { entries, count: entries.length };
  },
};

const games: Section<Save[]> = {
  field: "games",
  nouns: ["game in progress", "games in progress"],
  schema: v.array(saveSchema),
  gather: () => allSaves().filter(inProgress),
  merge(incoming) {
    incoming.forEach(checkMoves);
    const saves = mergeSaves(allSaves(), incoming, newToken);
    return { entries: saves.map((save) => [savePrefix + save.id, save]), count: saves.length };
  },
};

export const solitaireSections: Section<unknown>[] = [
  results,
  games,
  settingsSection("settings", settingsKey, settingsSchema, [settings, setSettings]),
];
