import { Settings } from "lucide-preact";
import { useState } from "preact/hooks";
import { Brand } from "../shared/Brand";
import { IconButton } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { Feedback } from "../shared/Feedback";
import { PreferenceFields } from "../shared/page/PreferenceFields";
import { SiteLinks } from "../shared/SiteLinks";
import { sitePath } from "../shared/site";
import { YourGames } from "../table/home/YourGames";
import { Offers } from "./Offers";
import { Today } from "./Today";
import { Welcome } from "./Welcome";

export function Home() {
  // The server answers any address that it does not know with this page.
  const lost = ![sitePath(), sitePath("index.html")].includes(location.pathname);
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <div class="home">
      <header>
        <Brand />
        <IconButton icon={Settings} label="Settings" onClick={() => setSettingsOpen(true)} />
      </header>
      <main>
        <Welcome lost={lost} />
        <Today />
        <Offers />
        <YourGames />
      </main>
      <footer>
        <SiteLinks />
        <Feedback link={location.href} />
      </footer>
      {settingsOpen && (
        <Dialog title="Settings" onClose={() => setSettingsOpen(false)}>
          <PreferenceFields />
        </Dialog>
      )}
    </div>
  );
}
