import { Segmented, Switch } from "../fields";
import { LanguageField } from "./LanguageField";
import { Samples } from "./looks";
import { usePage } from "./page";
import { backs, felts, type Preferences } from "./preferences";

/** The fields for a page's settings dialog. */
export function PreferenceFields() {
  const { preferences, words: t } = usePage();
  const { theme, felt, back, fourColour, sound, localLetters } = preferences.value;
  const setPreferences = (change: Partial<Preferences>) => preferences.choose(change);
  const english = "J Q K";
  const local = english.replace(/\w/g, (rank) => t("card.index", { rank }));
  return (
    <>
      <LanguageField />
      {local !== english && (
        <Segmented
          label={t("language.letters")}
          value={localLetters ? local : english}
          onChange={(letters) => setPreferences({ localLetters: letters === local })}
          options={[english, local].map((letters) => ({ value: letters, label: letters }))}
        />
      )}
      <Segmented
        label={t("looks.theme")}
        value={theme}
        onChange={(theme) => setPreferences({ theme })}
        options={[
          { value: "system", label: t("looks.system") },
          { value: "light", label: t("looks.light") },
          { value: "dark", label: t("looks.dark") },
        ]}
      />
      <Samples
        label={t("looks.felt")}
        kind="felt"
        value={felt}
        options={felts}
        onChange={(felt) => setPreferences({ felt })}
      />
      <Samples
        label={t("looks.back")}
        kind="back"
        value={back}
        options={backs}
        onChange={(back) => setPreferences({ back })}
      />
      <Switch
        label={t("looks.fourColour")}
        hint={t("looks.fourColourHint")}
        value={fourColour}
        onChange={(fourColour) => setPreferences({ fourColour })}
      />
      <Switch label={t("looks.sound")} value={sound} onChange={(sound) => setPreferences({ sound })} />
    </>
  );
}
