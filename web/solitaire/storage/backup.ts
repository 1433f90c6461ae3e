import * as v from "valibot";
import { preferences, preferencesKey, preferencesSchema, setPreferences } from "../../shared/preferences";
import { storedKeys } from "../../shared/storage";
import { engine } from "../engine/engine";
import { Refusal } from "../engine/types";
import { setSettings, settings, settingsKey, settingsSchema } from "../game/settings";
import { allResults, mergeResult, resultSchema } from "./results";
import { allSaves, inProgress, loadSave, newToken, type Save, saveSchema, storeSave } from "./saves";

const format = "diplomat-solitaire";
const version = 1;

const headSchema = v.looseObject({ format: v.literal(format), version: v.number() });
const backupSchema = v.object({
  results: v.array(resultSchema),
  games: v.array(saveSchema),
  settings: v.optional(settingsSchema),
  preferences: v.optional(preferencesSchema),
});

export function exportEverything(): string {
  const games = allSaves().filter(inProgress);
  const backup = { format, version, results: allResults(), games, settings, preferences };
  return `${JSON.stringify(backup, null, 1)}\n`;
}

function parse(text: string) {
  let head: v.InferOutput<typeof headSchema>;
  try {
    head = v.parse(headSchema, JSON.parse(text));
  } catch {
    throw new Refusal("it is not a whole file exported from this solitaire");
  }
  if (head.version > version) throw new Refusal("it comes from a newer release: reload the page and try again");
  const { success, output, issues } = v.safeParse(backupSchema, head);
  if (!success) throw new Refusal(`it is damaged at ${v.getDotPath(issues[0])}`);
  for (const save of output.games) engine("checkHistory", save.layout, save.steps, save.done);
  return output;
}

function covers(longer: Save, shorter: Save): boolean {
  return longer.layout === shorter.layout && shorter.steps.every((step, i) => step === longer.steps[i]);
}

/**
 * Adds an export to what is here, and returns how much was new. It reads the whole file before it changes anything,
 * and never overwrites a game, or settings that were chosen here.
 */
export function importEverything(text: string): { results: number; games: number } {
  const backup = parse(text);
  const here = allSaves();
  const games = backup.games.filter((save) => !here.some((known) => covers(known, save)));
  for (const save of games) storeSave(loadSave(save.id) ? { ...save, id: newToken() } : save);
  if (backup.settings && storedKeys(settingsKey).length === 0) setSettings(backup.settings);
  if (backup.preferences && storedKeys(preferencesKey).length === 0) setPreferences(backup.preferences);
  return { results: backup.results.filter(mergeResult).length, games: games.length };
}
