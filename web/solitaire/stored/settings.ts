import * as v from "valibot";
import type { SettingsGroup } from "../../shared/store/settings";
import { gameNames } from "../engine/types";

const schema = v.object({
  auto: v.fallback(v.picklist(["off", "safe", "all"]), "safe"),
  tap: v.fallback(v.picklist(["moves", "selects"]), "moves"),
  speed: v.fallback(v.picklist(["slow", "normal", "fast"]), "normal"),
  leftHanded: v.fallback(v.boolean(), false),
  showClock: v.fallback(v.boolean(), true),
  meter: v.fallback(v.boolean(), false),
  winnableOnly: v.fallback(v.boolean(), true),
  difficulty: v.fallback(v.picklist(["any", "easy", "medium", "hard"]), "any"),
  lastGame: v.fallback(v.picklist(["", ...gameNames]), ""),
});

export type SolitaireSettings = v.InferOutput<typeof schema>;

export const settingsGroup: SettingsGroup<SolitaireSettings> = {
  name: "solitaire",
  schema,
  following: ["auto", "winnableOnly", "difficulty"],
};
