import { CircleCheck, CloudOff, LoaderCircle } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../Button";
import { installsByHand } from "../lasting";
import { sitePath } from "../site";
import { endings, pairingObstacle, pairingPart } from "../store/pairing";
import { timeInWords } from "../time";
import { usePage } from "./page";

const devicesPath = () => sitePath("?devices");

/** When a paired device was last in step, and why it is not now. */
export function SyncStatus() {
  const { succeeded, trouble } = pairingPart(usePage().store, "status") ?? {};
  const Icon = trouble ? CloudOff : succeeded ? CircleCheck : LoaderCircle;
  const last = succeeded ? `Last in step: ${timeInWords(succeeded)}.` : trouble ? "" : "Getting in step…";
  return (
    <p class={trouble ? "sync-status failing" : "sync-status"}>
      <Icon size={18} aria-hidden="true" />
      <span>
        <span role="status">{trouble && `Your games are not following you just now. ${trouble} `}</span>
        {last}
      </span>
    </p>
  );
}

/** Says where the player's games are. It goes beside Import and Export. */
export function KeptWhere() {
  const { store } = usePage();
  const link = (words: string) => <a href={devicesPath()}>{words}</a>;
  if (pairingPart(store, "pairing") && !pairingObstacle()) {
    return (
      <>
        <SyncStatus />
        <p class="note">All this follows you to {link("your devices")}.</p>
      </>
    );
  }
  return (
    <p class="note">
      All this is kept only in this browser, and Safari deletes it after seven days without a visit.{" "}
      {pairingObstacle() ? "Export now and then." : link("Keep it safe, and on your other devices.")}
      {pairingObstacle() &&
        installsByHand() &&
        " Or install the game: tap Share, then Add to Home Screen, and import your export there."}
    </p>
  );
}

/** Tells a player whose games have stopped following them. */
export function SyncTrouble() {
  const { store } = usePage();
  const ended = pairingPart(store, "ended");
  if (pairingObstacle() || (!ended && !pairingPart(store, "status")?.trouble)) return null;
  return (
    <div class="pairing-note">
      {ended ? <p>{endings[ended]}</p> : <SyncStatus />}
      <a class="button small" href={devicesPath()}>
        Devices
      </a>
    </div>
  );
}

const streakWorthKeeping = 3;
const resultsWorthKeeping = 10;

/** Offers pairing once, the first time that it is drawn for a player who has something to lose. */
export function PairingOffer({ streak = 0, results = 0 }: { streak?: number; results?: number }) {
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
      <p>
        {streak >= streakWorthKeeping
          ? `Your streak of ${streak} days lives only in this browser. Keep it safe, with no signup.`
          : `Your ${results} results live only in this browser. Keep them safe, with no signup.`}
      </p>
      <a class="button small primary" href={devicesPath()}>
        Show me how
      </a>
      <Button size="small" variant="ghost" onClick={() => setShown(false)}>
        No thanks
      </Button>
    </div>
  );
}
