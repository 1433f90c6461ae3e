import { MonitorSmartphone, Settings } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Brand } from "../shared/Brand";
import { IconButton } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { Feedback } from "../shared/Feedback";
import { linkParameters } from "../shared/links";
import { SyncTrouble } from "../shared/page/KeptWhere";
import { LanguageField } from "../shared/page/LanguageField";
import { PreferenceFields } from "../shared/page/PreferenceFields";
import { usePage } from "../shared/page/page";
import { SiteLinks } from "../shared/SiteLinks";
import { sitePath } from "../shared/site";
import { pairingPart, setPairingPart } from "../shared/store/pairing";
import { useWords } from "../shared/words";
import { useRooms } from "../table/home/rooms";
import { YourGames, YourTurn } from "../table/home/YourGames";
import { DevicesDialog } from "./DevicesDialog";
import { Offers } from "./Offers";
import { isReturning, solitaireRows } from "./returning";
import { Today } from "./Today";
import { Welcome } from "./Welcome";

/** What the address asks of Devices. A link's code is taken out of it, so that it stays out of the history. */
function devicesAskedFor(): { linked?: string } | undefined {
  const link = linkParameters();
  const linked = link.get("pair") ?? undefined;
  if (linked !== undefined) history.replaceState(history.state, "", sitePath());
  return linked !== undefined || link.has("devices") ? { linked } : undefined;
}

/** For a returning player, whose games have pushed the offers down. */
function NewGames() {
  const t = useWords();
  return (
    <div class="row even new-games">
      <a class="button primary" href={sitePath("solitaire/")}>
        {t("home.solitaire")}
      </a>
      <a class="button primary" href={sitePath("table/")}>
        {t("home.table")}
      </a>
    </div>
  );
}

export function Home() {
  const t = useWords();
  // The server answers any address that it does not know with this page.
  const lost = ![sitePath(), sitePath("index.html")].includes(location.pathname);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const [devices, setDevices] = useState(devicesAskedFor);
  const { store } = usePage();
  const title = t(lost ? "home.lostTitle" : "home.title");
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    const follow = () => setDevices(devicesAskedFor());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  function closeDevices(): void {
    setDevices(undefined);
    // The player has now been told why their pairing ended.
    if (pairingPart(store, "ended")) setPairingPart(store, "ended", null);
    if (location.search) history.replaceState(history.state, "", sitePath());
  }
  const rooms = useRooms();
  const returning = isReturning(store) && !lost;
  return (
    <div class="home">
      <header>
        <Brand />
        <div>
          <IconButton icon={MonitorSmartphone} label={t("devices.title")} onClick={() => setDevices({})} />
          <IconButton icon={Settings} label={t("common.settings")} onClick={() => setSettingsOpen(true)} />
        </div>
      </header>
      <main>
        <YourTurn rooms={rooms} />
        {!returning && <Welcome lost={lost} />}
        <SyncTrouble />
        <Today />
        <YourGames rooms={rooms} others={solitaireRows(t, store)} />
        {returning && <NewGames />}
        {returning && <Welcome />}
        <Offers />
      </main>
      <footer>
        <SiteLinks />
        <LanguageField hideLabel />
        <Feedback link={location.href} />
      </footer>
      {devices && <DevicesDialog key={devices.linked} {...devices} onClose={closeDevices} />}
      {settingsOpen && (
        <Dialog title={t("common.settings")} onClose={() => setSettingsOpen(false)}>
          <PreferenceFields />
        </Dialog>
      )}
    </div>
  );
}
