import { ChevronDown, Menu, TriangleAlert } from "lucide-preact";
import { Logo } from "../shared/Brand";
import { IconButton } from "../shared/Button";
import { hostSetting, sitePath } from "../shared/site";
import { storageFailing } from "../shared/storage";
import { duration } from "../shared/time";
import { openDialog } from "./dialogs/route";
import { allCards } from "./engine/types";
import { shownTime } from "./game/clock";
import { dealLabel } from "./game/format";
import { games } from "./game/games";
import { explainStorage } from "./game/notices";
import { session } from "./game/session";
import { settings } from "./game/settings";

function Clock() {
  return (
    <div>
      <dt>Time</dt>
      <dd>{duration(shownTime.value)}</dd>
    </div>
  );
}

export function Header() {
  const { view, save } = session.value ?? {};
  return (
    <header class="top">
      {hostSetting("standalone") ? (
        <Logo />
      ) : (
        <a class="home-link" href={sitePath()} aria-label="Diplomat home page">
          <Logo />
        </a>
      )}
      <div class="title">
        <h1>
          <button type="button" title="Choose a game" onClick={() => openDialog("new")}>
            <span>{games[view?.game ?? "diplomat"].title}</span>
            <ChevronDown size={15} aria-hidden="true" />
          </button>
        </h1>
        <p>{save && dealLabel(save) + (save.difficulty ? `, ${save.difficulty}` : "")}</p>
      </div>
      {storageFailing.value && (
        <IconButton
          icon={TriangleAlert}
          variant="danger"
          size="small"
          label="Not being saved"
          onClick={explainStorage}
        />
      )}
      <dl class="tallies">
        {settings.value.showClock && <Clock />}
        <div>
          <dt>Moves</dt>
          <dd>{view?.moves.length ?? 0}</dd>
        </div>
        <div class="home-tally">
          <dt>Home</dt>
          <dd>
            {view?.home ?? 0}/{allCards}
          </dd>
        </div>
      </dl>
      <IconButton icon={Menu} label="Menu" onClick={() => openDialog("menu")} />
      <div class="progress" style={{ scale: `${(view?.home ?? 0) / allCards} 1` }} />
    </header>
  );
}
