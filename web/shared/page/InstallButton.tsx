import { Download } from "lucide-preact";
import { Button } from "../Button";
import { requiredContext } from "../context";
import type { watchInstallOffer } from "../offline";
import { useWords } from "../words";

export const [InstallContext, useInstallOffer] = requiredContext<ReturnType<typeof watchInstallOffer>>();

/** It is there only while the browser offers to install the app. */
export function InstallButton() {
  const t = useWords();
  const { offer, install } = useInstallOffer();
  if (!offer.value) return null;
  return (
    <Button variant="ghost" size="small" icon={Download} onClick={install}>
      {t("common.install")}
    </Button>
  );
}
