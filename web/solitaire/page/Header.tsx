import { ChevronDown, Menu } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Logo } from "../../shared/Brand";
import { IconButton } from "../../shared/Button";
import { sitePath } from "../../shared/site";
import { duration } from "../../shared/time";
import { useWords } from "../../shared/words";
import { allCards } from "../engine/types";
import { dealLabel, games } from "../game/games";
import { useSolitaire } from "../play/solitaire";
import { GoalBar } from "./GoalBar";

function Clock() {
  const t = useWords();
  const { stopwatch } = useSolitaire().session;
  const [, setShown] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setShown(duration(stopwatch.elapsed())), 250);
    return () => clearInterval(timer);
  }, [stopwatch]);
  return (
    <div>
      <dt>{t("solBoard.time")}</dt>
      <dd>{duration(stopwatch.elapsed())}</dd>
    </div>
  );
}

export function Header() {
  const t = useWords();
  const { session, settings, openDialog } = useSolitaire();
  const { view, save } = session.open.value ?? {};
  const deal = save ? dealLabel(t, save) : "";
  return (
    <header class="top">
      <a class="home-link" href={sitePath()} aria-label={t("solBoard.homePage")}>
        <Logo />
      </a>
      <div class="title">
        <h1>
          <button type="button" title={t("solBoard.chooseGame")} onClick={() => openDialog("new")}>
            <span>{t(games[view?.game ?? "diplomat"].title)}</span>
            <ChevronDown size={15} aria-hidden="true" />
          </button>
        </h1>
        <p>{save?.difficulty ? t("solBoard.rated", { deal, difficulty: save.difficulty }) : deal}</p>
      </div>
      <GoalBar />
      <dl class="tallies">
        {settings.value.showClock && <Clock />}
        <div>
          <dt>{t("solBoard.moves")}</dt>
          <dd>{view?.moves.length ?? 0}</dd>
        </div>
        <div class="home-tally">
          <dt>{t("solBoard.home")}</dt>
          <dd>
            {view?.home ?? 0}/{allCards}
          </dd>
        </div>
      </dl>
      <IconButton icon={Menu} label={t("solBoard.menu")} onClick={() => openDialog("menu")} />
      <div class="progress" style={{ scale: `${(view?.home ?? 0) / allCards} 1` }} />
    </header>
  );
}
