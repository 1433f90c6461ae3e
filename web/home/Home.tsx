import { MonitorSmartphone, Settings } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Brand } from "../shared/Brand";
import { IconButton } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { Feedback } from "../shared/Feedback";
import { linkParameters } from "../shared/links";
import { SyncTrouble } from "../shared/page/KeptWhere";
import { PreferenceFields } from "../shared/page/PreferenceFields";
import { usePage } from "../shared/page/page";
import { SiteLinks } from "../shared/SiteLinks";
import { sitePath } from "../shared/site";
import { pairingPart, setPairingPart } from "../shared/store/pairing";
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
  return (
    <div class="row even new-games">
      <a class="button primary" href={sitePath("solitaire/")}>
        Solitaire
      </a>
      <a class="button primary" href={sitePath("table/")}>
        At the table
      </a>
    </div>
  );
}

export function Home() {
  // The server answers any address that it does not know with this page.
  const lost = ![sitePath(), sitePath("index.html")].includes(location.pathname);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const [devices, setDevices] = useState(devicesAskedFor);
  const { store } = usePage();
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
          <IconButton icon={MonitorSmartphone} label="Your devices" onClick={() => setDevices({})} />
          <IconButton icon={Settings} label="Settings" onClick={() => setSettingsOpen(true)} />
        </div>
      </header>
      <main>
        <YourTurn rooms={rooms} />
        {!returning && <Welcome lost={lost} />}
        <SyncTrouble />
        <Today />
        <YourGames rooms={rooms} others={solitaireRows(store)} />
        {returning && <NewGames />}
        {returning && <Welcome />}
        <Offers />
      </main>
      <footer>
        <SiteLinks />
        <Feedback link={location.href} />
      </footer>
      {devices && <DevicesDialog key={devices.linked} {...devices} onClose={closeDevices} />}
      {settingsOpen && (
        <Dialog title="Settings" onClose={() => setSettingsOpen(false)}>
          <PreferenceFields />
        </Dialog>
      )}
    </div>
  );
}
