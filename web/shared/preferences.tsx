import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { Segmented, Switch } from "./fields";
import { backs, felts, Samples } from "./looks";
import { storedSettings } from "./storage";

export const preferencesKey = "preferences.v1";

export const preferencesSchema = v.object({
  theme: v.fallback(v.picklist(["system", "light", "dark"]), "system"),
  felt: v.fallback(v.picklist(felts), "green"),
  back: v.fallback(v.picklist(backs), "classic"),
  fourColour: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), true),
});

/** The choices that both games share. */
export const [preferences, setPreferences] = storedSettings(preferencesKey, preferencesSchema);

/** A media query as a signal. */
export function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const reducedMotion = media("(prefers-reduced-motion: reduce)");
const systemDark = media("(prefers-color-scheme: dark)");

export function applyPreferences(): void {
  effect(() => {
    const { theme, felt, back, fourColour } = preferences.value;
    const root = document.documentElement;
    root.dataset.theme = theme !== "system" ? theme : systemDark.value ? "dark" : "light";
    root.dataset.felt = felt;
    root.dataset.back = back;
    root.dataset.deck = fourColour ? "four-colour" : "two-colour";
  });
}

/** The fields for a page's settings dialog. */
export function PreferenceFields() {
  const { theme, felt, back, fourColour, sound } = preferences.value;
  return (
    <>
      <Segmented
        label="Theme"
        value={theme}
        onChange={(theme) => setPreferences({ theme })}
        options={[
          { value: "system", label: "System" },
          { value: "light", label: "Light" },
          { value: "dark", label: "Dark" },
        ]}
      />
      <Samples label="Felt" kind="felt" value={felt} options={felts} onChange={(felt) => setPreferences({ felt })} />
      <Samples
        label="Card back"
        kind="back"
        value={back}
        options={backs}
        onChange={(back) => setPreferences({ back })}
      />
      <Switch
        label="Four-colour deck"
        hint="Green clubs and blue diamonds."
        value={fourColour}
        onChange={(fourColour) => setPreferences({ fourColour })}
      />
      <Switch label="Sound" value={sound} onChange={(sound) => setPreferences({ sound })} />
    </>
  );
}
