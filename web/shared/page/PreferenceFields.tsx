import { Segmented, Switch } from "../fields";
import { Samples } from "./looks";
import { usePage } from "./page";
import { backs, felts, type Preferences } from "./preferences";

/** The fields for a page's settings dialog. */
export function PreferenceFields() {
  const { preferences } = usePage();
  const { theme, felt, back, fourColour, sound } = preferences.value;
  const setPreferences = (change: Partial<Preferences>) => preferences.choose(change);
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
