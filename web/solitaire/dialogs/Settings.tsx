import { Dialog } from "../../shared/Dialog";
import { Segmented, Switch } from "../../shared/fields";
import { PreferenceFields } from "../../shared/page/PreferenceFields";
import { msg, useWords } from "../../shared/words";
import { useSolitaire } from "../play/solitaire";

const autoHints = {
  off: msg("solSet.offHint"),
  safe: msg("solSet.safeHint"),
  all: msg("solSet.allHint"),
};

const tapHints = {
  moves: msg("solSet.movesHint"),
  selects: msg("solSet.selectsHint"),
};

export function Settings() {
  const t = useWords();
  const { settings, closeDialog } = useSolitaire();
  const { auto, tap, speed, leftHanded, showClock, meter } = settings.value;
  return (
    <Dialog title={t("common.settings")} onClose={closeDialog}>
      <Segmented
        label={t("solSet.auto")}
        value={auto}
        hint={t(autoHints[auto])}
        onChange={(auto) => settings.choose({ auto })}
        options={[
          { value: "off", label: t("solSet.off") },
          { value: "safe", label: t("solSet.safe") },
          { value: "all", label: t("solSet.all") },
        ]}
      />
      <Segmented
        label={t("solSet.tap")}
        value={tap}
        hint={t(tapHints[tap])}
        onChange={(tap) => settings.choose({ tap })}
        options={[
          { value: "moves", label: t("solSet.moves") },
          { value: "selects", label: t("solSet.selects") },
        ]}
      />
      <Segmented
        label={t("solSet.speed")}
        value={speed}
        onChange={(speed) => settings.choose({ speed })}
        options={[
          { value: "slow", label: t("solSet.slow") },
          { value: "normal", label: t("solSet.normal") },
          { value: "fast", label: t("solSet.fast") },
        ]}
      />
      <PreferenceFields />
      <Switch
        label={t("solSet.leftHanded")}
        value={leftHanded}
        onChange={(leftHanded) => settings.choose({ leftHanded })}
      />
      <Switch
        label={t("solSet.showClock")}
        value={showClock}
        onChange={(showClock) => settings.choose({ showClock })}
      />
      <Switch
        label={t("solSet.meter")}
        hint={t("solSet.meterHint")}
        value={meter}
        onChange={(meter) => settings.choose({ meter })}
      />
    </Dialog>
  );
}
