import { Select } from "../fields";
import { toast } from "../toast";
import { type Language, languageNames, languages, msg } from "../words";
import { usePage } from "./page";

export function LanguageField({ hideLabel }: { hideLabel?: boolean }) {
  const { words: t, chooseLanguage } = usePage();
  const choose = (language: Language) => chooseLanguage(language).catch(() => toast(msg("language.offline"), "error"));
  return (
    <Select
      label={t("language.label")}
      hideLabel={hideLabel}
      value={t.language}
      onChange={choose}
      options={languages.map((value) => ({ value, label: languageNames[value], lang: value }))}
    />
  );
}
