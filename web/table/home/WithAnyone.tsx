import { CalendarClock, Zap } from "lucide-preact";
import { Dialog } from "../../shared/Dialog";
import { sitePath } from "../../shared/site";
import { useWords } from "../../shared/words";

/** The way to an open table. */
export function WithAnyone({ onClose }: { onClose: () => void }) {
  const t = useWords();
  return (
    <Dialog title={t("start.anyone")} onClose={onClose}>
      <p>{t("start.aboutAnyone")}</p>
      <div class="field">
        <a class="button primary large" href={sitePath("table/?anyone=live")}>
          <Zap size={20} aria-hidden="true" /> {t("start.live")}
        </a>
        <p class="note">{t("start.aboutLive")}</p>
      </div>
      <div class="field">
        <a class="button large" href={sitePath("table/?anyone=slow")}>
          <CalendarClock size={20} aria-hidden="true" /> {t("start.slow")}
        </a>
        <p class="note">{t("start.aboutSlow")}</p>
      </div>
    </Dialog>
  );
}
