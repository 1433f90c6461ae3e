import { CircleCheck, CloudOff, LoaderCircle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../Button";
import { installsByHand } from "../lasting";
import { sitePath } from "../site";
import { pairingObstacle, pairingPart } from "../store/pairing";
import { timeOf } from "../time";
import { useWords } from "../words";
import { usePage } from "./page";

const devicesPath = () => sitePath("?devices");

/** When a paired device was last in step, and why it is not now. */
export function SyncStatus() {
  const t = useWords();
  const { succeeded, trouble } = pairingPart(usePage().store, "status") ?? {};
  const Icon = trouble ? CloudOff : succeeded ? CircleCheck : LoaderCircle;
  const last = succeeded ? t("sync.last", { when: timeOf(t, succeeded) }) : trouble ? "" : t("sync.starting");
  return (
    <p class={trouble ? "sync-status failing" : "sync-status"}>
      <Icon size={18} aria-hidden="true" />
      <span>
        <span role="status">{trouble && t("sync.trouble", { cause: trouble })}</span> {last}
      </span>
    </p>
  );
}

/** Says where the player's games are. It goes beside Import and Export. */
export function KeptWhere() {
  const t = useWords();
  const { store } = usePage();
  const link = (words: ComponentChildren) => <a href={devicesPath()}>{words}</a>;
  if (pairingPart(store, "pairing") && !pairingObstacle()) {
    return (
      <>
        <SyncStatus />
        <p class="note">{t.rich("kept.onDevices", { link })}</p>
      </>
    );
  }
  return (
    <p class="note">
      {t("kept.onlyHere")}{" "}
      {pairingObstacle() ? t(installsByHand() ? "kept.exportOrInstall" : "kept.export") : link(t("kept.pair"))}
    </p>
  );
}

/** Tells a player whose games have stopped following them. */
export function SyncTrouble() {
  const t = useWords();
  const { store } = usePage();
  const ended = pairingPart(store, "ended");
  if (pairingObstacle() || (!ended && !pairingPart(store, "status")?.trouble)) return null;
  return (
    <div class="pairing-note">
      {ended ? <p>{t("sync.ended", { why: ended })}</p> : <SyncStatus />}
      <a class="button small" href={devicesPath()}>
        {t("kept.devices")}
      </a>
    </div>
  );
}

const streakWorthKeeping = 3;
const resultsWorthKeeping = 10;

/** Offers pairing once, the first time that it is drawn for a player who has something to lose. */
export function PairingOffer({ streak = 0, results = 0 }: { streak?: number; results?: number }) {
  const t = useWords();
  const { store, preferences } = usePage();
  const [shown, setShown] = useState(false);
  const isDue = streak >= streakWorthKeeping || results >= resultsWorthKeeping;
  useEffect(() => {
    if (!isDue || preferences.value.wasOfferedPairing || pairingObstacle() || pairingPart(store, "pairing")) return;
    preferences.choose({ wasOfferedPairing: true });
    setShown(true);
  }, [isDue]);
  if (!shown || pairingPart(store, "pairing")) return null;
  return (
    <div class="pairing-note">
      <p>{streak >= streakWorthKeeping ? t("kept.streak", { n: streak }) : t("kept.results", { n: results })}</p>
      <a class="button small primary" href={devicesPath()}>
        {t("kept.showMe")}
      </a>
      <Button size="small" variant="ghost" onClick={() => setShown(false)}>
        {t("kept.noThanks")}
      </Button>
    </div>
  );
}
