import { ChevronDown, Menu } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Logo } from "../../shared/Brand";
import { IconButton } from "../../shared/Button";
import { sitePath } from "../../shared/site";
import { duration } from "../../shared/time";
import { allCards } from "../engine/types";
import { games } from "../game/games";
import { useSolitaire } from "../play/solitaire";
import { dealLabel } from "../words";

function Clock() {
  const { stopwatch } = useSolitaire().session;
  const [, setShown] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setShown(duration(stopwatch.elapsed())), 250);
    return () => clearInterval(timer);
  }, [stopwatch]);
  return (
    <div>
      <dt>Time</dt>
      <dd>{duration(stopwatch.elapsed())}</dd>
    </div>
  );
}

export function Header() {
  const { session, settings, openDialog } = useSolitaire();
  const { view, save } = session.open.value ?? {};
  return (
    <header class="top">
      <a class="home-link" href={sitePath()} aria-label="Diplomat home page">
        <Logo />
      </a>
      <div class="title">
        <h1>
          <button type="button" title="Choose a game" onClick={() => openDialog("new")}>
            <span>{games[view?.game ?? "diplomat"].title}</span>
            <ChevronDown size={15} aria-hidden="true" />
          </button>
        </h1>
        <p>{save && dealLabel(save) + (save.difficulty ? `, ${save.difficulty}` : "")}</p>
      </div>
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
