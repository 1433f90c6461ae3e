import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { checked } from "../store/collection";
import type { Holdings } from "../store/holdings";
import { earlierSettings, playerSettings, type Settings, type SettingsGroup, screenSettings } from "../store/settings";
import { languages } from "../words";

export const felts = ["green", "blue", "wine", "slate"] as const;
export const backs = ["classic", "waves", "sunburst", "tartan"] as const;

const schema = v.object({
  theme: v.fallback(v.picklist(["system", "light", "dark"]), "system"),
  felt: v.fallback(v.picklist(felts), "green"),
  back: v.fallback(v.picklist(backs), "classic"),
  fourColour: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), true),
  /** Without one, the browser's is used. */
  language: v.fallback(v.nullable(v.picklist(languages)), null),
  /** The court cards bear the language's own letters. */
  localLetters: v.fallback(v.boolean(), false),
  wasOfferedPairing: v.fallback(v.boolean(), false),
});

/** The choices that both games share. */
export type Preferences = v.InferOutput<typeof schema>;

export const preferencesGroup: SettingsGroup<Preferences> = { name: "preferences", schema, following: [] };

/** The settings of every page. */
export const settingsHoldings: Holdings = {
  collections: [playerSettings, screenSettings],
  earlierKeys: [{ prefix: "preferences.v1", read: (_, value, now) => earlierSettings(preferencesGroup, value, now) }],
  readEarlierExport: ({ preferences = {} }) =>
    earlierSettings(preferencesGroup, checked(schema, preferences, "preferences"), 1),
};

export function applyPreferences(preferences: Settings<Preferences>): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const systemDark = signal(dark.matches);
  dark.addEventListener("change", () => {
    systemDark.value = dark.matches;
  });
  effect(() => {
    const { theme, felt, back, fourColour } = preferences.value;
    const root = document.documentElement;
    root.dataset.theme = theme !== "system" ? theme : systemDark.value ? "dark" : "light";
    root.dataset.felt = felt;
    root.dataset.back = back;
    root.dataset.deck = fourColour ? "four-colour" : "two-colour";
  });
}
