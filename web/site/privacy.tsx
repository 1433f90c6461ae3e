import type { Words } from "../shared/words";
import { Guide, guidePage } from "./Guide";
import type { Page } from "./page";

/**
 * Package web puts a sentence in place of {{roomLife}} and of {{contact}}. It leaves out what lies between two
 * {{server}} or {{sync}} marks where the host has none.
 */
export const privacy = (t: Words): Page => ({
  ...guidePage(t, "privacy"),
  title: t("privacy.title"),
  description: t("privacy.tagline"),
  body: (
    <Guide guide="privacy" name={t("guides.privacy")} tagline={t("privacy.tagline")}>
      <h2>{t("privacy.browser")}</h2>
      <p>{t("privacy.stored")}</p>
      <p>{t("privacy.links")}</p>
      <p>{t("privacy.leaving")}</p>
      {"{{server}}"}
      <h2>{t("privacy.server")}</h2>
      <p>
        {t("privacy.rooms")} {"{{roomLife}}"} {t("privacy.slowRooms")}
      </p>
      <p>{t("privacy.whoSees")}</p>
      <p>{t("privacy.typing")}</p>
      <h2>{t("privacy.alerts")}</h2>
      <p>{t("privacy.alertsText")}</p>
      {"{{server}}"}
      {"{{sync}}"}
      <h2>{t("privacy.pairing")}</h2>
      <p>{t("privacy.sealed")}</p>
      <p>{t("privacy.copyKept")}</p>
      {"{{sync}}"}
      <h2>{t("privacy.onTheWay")}</h2>
      <p>{t("privacy.proxies")}</p>
      <h2>{t("privacy.questions")}</h2>
      <p>{"{{contact}}"}</p>
    </Guide>
  ),
});
