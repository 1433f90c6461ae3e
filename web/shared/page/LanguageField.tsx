import { useState } from "preact/hooks";
import { Select } from "../fields";
import { toast } from "../toast";
import { type Language, languageNames, languages, msg } from "../words";
import { usePage } from "./page";

export function LanguageField({ hideLabel }: { hideLabel?: boolean }) {
  const { words: t, chooseLanguage } = usePage();
  const [loading, setLoading] = useState<Language>();
  async function choose(language: Language): Promise<void> {
    setLoading(language);
    await chooseLanguage(language).catch(() => toast(msg("language.offline"), "error"));
    setLoading(undefined);
  }
  return (
    <Select
      label={t("language.label")}
      hideLabel={hideLabel}
      value={loading ?? t.language}
      onChange={choose}
      options={languages.map((value) => ({ value, label: languageNames[value], lang: value }))}
    />
  );
}
