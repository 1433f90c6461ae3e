import { ChartLine, Share2, Shuffle, Swords, Trophy } from "lucide-preact";
import { Button } from "../../shared/Button";
import { Figures } from "../../shared/charts/Figures";
import { Dialog } from "../../shared/Dialog";
import { CostlyButton } from "../../shared/guard";
import { PairingOffer } from "../../shared/page/KeptWhere";
import { share } from "../../shared/share";
import { dateOf, daysInARow, duration } from "../../shared/time";
import { msg, useWords, type Words } from "../../shared/words";
import { challengeOutcome } from "../coach/words";
import { dealLabel, games } from "../game/games";
import { challengeLink, dealLink } from "../game/links";
import type { OpenGame } from "../game/session";
import { useSolitaire } from "../play/solitaire";
import { parOf } from "../stored/deals";
import { isWon, resultsOf } from "../stored/results";
import { unfinishedGames } from "../stored/saves";
import { statistics } from "../stored/statistics";
import { Medals } from "./Medals";

function boast(t: Words, { view, save }: OpenGame): string {
  const game = games[view.game].title;
  const deal = save.daily
    ? msg("solWin.dailyDeal", { date: dateOf(t, save.daily, "long"), game })
    : msg("solWin.thisDeal", { game });
  if (save.continued) return t("solWin.boastContinued", { deal, link: dealLink(view) });
  const score = { time: duration(save.elapsed), moves: view.moves.length, aided: save.aided };
  return t("solWin.boast", { deal, ...score, link: challengeLink(view, save) });
}

export function Won() {
  const t = useWords();
  const { session, dealer, compare, openDialog, closeDialog, leaveFor } = useSolitaire();
  const { view, save } = session.current;
  const stats = statistics(resultsOf(session.store, view.game));
  const dailies = new Set(stats.ended.filter(isWon).map(({ daily }) => daily));
  const best = save.aided ? stats.aided : stats.unaided;
  const time = duration(save.elapsed);
  const records = {
    time: best.elapsed !== undefined && duration(best.elapsed) === time,
    moves: best.moves === view.moves.length,
  };
  const waiting = unfinishedGames(session.store).find((other) => other.game === view.game && !other.givenUp);
  const actions = (
    <>
      <Button icon={ChartLine} onClick={() => openDialog("review")}>
        {t("solCoach.review")}
      </Button>
      <Button icon={Share2} onClick={() => share(boast(t, session.current), msg("solWin.copied"))}>
        {t("common.share")}
      </Button>
      {waiting && (
        <CostlyButton onClick={() => leaveFor(() => dealer.resume(waiting))}>{t("solWin.resumeOther")}</CostlyButton>
      )}
      <CostlyButton
        variant="primary"
        icon={Shuffle}
        autofocus
        onClick={() => leaveFor(() => dealer.newDeal(view.game))}
      >
        {t("solMenu.newDeal")}
      </CostlyButton>
    </>
  );
  return (
    <Dialog title={t("solWin.won")} class="won" onClose={closeDialog} actions={actions}>
      <p class="note">
        {t("solWin.which", { game: games[view.game].title, deal: dealLabel(t, save), aided: save.aided })}
      </p>
      <Figures
        of={{
          [t("solBoard.time")]: save.continued ? "–" : time,
          [t("solBoard.moves")]: view.moves.length,
          [t("solGoal.parName")]: parOf(save) || "–",
          [t("solWin.streak")]: stats.streak,
        }}
      />
      {save.challenge && (
        <div class="challenge">
          <p class="laurel">{t(challengeOutcome(save.challenge, view.moves.length))}</p>
          <Button size="small" icon={Swords} onClick={compare}>
            {t("solGoal.compare")}
          </Button>
        </div>
      )}
      <Medals />
      {!save.continued && best.won > 1 && (records.time || records.moves) && (
        <p class="laurel">
          <Trophy size={18} aria-hidden="true" /> {t("solWin.record", records)}
        </p>
      )}
      <PairingOffer streak={daysInARow(dailies, session.clock.today.value)} results={stats.won} />
    </Dialog>
  );
}
