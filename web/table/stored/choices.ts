import * as v from "valibot";
import type { SettingsGroup } from "../../shared/store/settings";
import { maxPlayers, minPlayers } from "../protocol";

export const levels = ["easy", "medium", "sharp", "hard"] as const;

const schema = v.object({
  name: v.fallback(v.string(), ""),
  level: v.fallback(v.picklist(levels), "easy"),
  opponents: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(minPlayers - 1), v.maxValue(maxPlayers - 1)), 3),
  deck: v.fallback(v.picklist(["all", "numbers", "even", "odd", "faces"]), "all"),
  aids: v.fallback(v.picklist(["memory", "log", "notebook"]), "notebook"),
  pace: v.fallback(v.picklist(["slow", "normal", "fast", "instant"]), "normal"),
  notify: v.fallback(v.boolean(), false),
  /** The language that the server was last told to word this browser's alerts in. */
  alertsIn: v.fallback(v.string(), ""),
  /** Who last played round one phone. */
  people: v.fallback(v.array(v.string()), () => ["", ""]),
  /** A puzzle shows all its clues at once, and does not unfold. */
  allClues: v.fallback(v.boolean(), false),
  knowsPuzzles: v.fallback(v.boolean(), false),
});

/** What the person chose last time. */
export type Choices = v.InferOutput<typeof schema>;

export const choicesGroup: SettingsGroup<Choices> = {
  name: "table",
  schema,
  following: ["name", "level", "opponents", "deck", "aids", "pace", "people", "allClues", "knowsPuzzles"],
};
