import * as v from "valibot";
import { storedSettings } from "../../shared/storage";

export const settingsKey = "solitaire.settings.v1";

export const settingsSchema = v.object({
  auto: v.fallback(v.picklist(["off", "safe", "all"]), "safe"),
  tap: v.fallback(v.picklist(["moves", "selects"]), "moves"),
  speed: v.fallback(v.picklist(["slow", "normal", "fast"]), "normal"),
  leftHanded: v.fallback(v.boolean(), false),
  showClock: v.fallback(v.boolean(), true),
  winnableOnly: v.fallback(v.boolean(), true),
  difficulty: v.fallback(v.picklist(["any", "easy", "medium", "hard"]), "any"),
});

export const [settings, setSettings] = storedSettings(settingsKey, settingsSchema);
