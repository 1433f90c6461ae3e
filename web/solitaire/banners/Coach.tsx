import {
  CircleCheck,
  CircleQuestionMark,
  CircleX,
  Eye,
  GraduationCap,
  History,
  Lightbulb,
  LoaderCircle,
  Pause,
  Play,
  ScanEye,
  StepBack,
  StepForward,
  Swords,
} from "lucide-preact";
import { Button, IconButton } from "../../shared/Button";
import { CostlyButton } from "../../shared/guard";
import { sentences, useWords } from "../../shared/words";
import { slotName } from "../board/words";
import type { Advice } from "../coach/advice";
import { challengeInWords, order } from "../coach/words";
import type { Outlook } from "../engine/types";
import { isSolversWin } from "../game/session";
import { type Solitaire, useSolitaire } from "../play/solitaire";
import { bestWin } from "../stored/saves";
import { Banner } from "./Banner";
import { FoundBanner } from "./FoundBanner";
import { GuideBanner } from "./GuideBanner";

function WaysOut() {
  const t = useWords();
  const { session, moves, dealer, openDialog } = useSolitaire();
  const { view } = session.current;
  return (
    <>
      {view.done > 0 && (
        <>
          <Button size="small" variant="primary" onClick={() => openDialog("review")}>
            {t("solCoach.review")}
          </Button>
          <Button size="small" onClick={() => moves.undo()}>
            {t("solCoach.takeBack")}
          </Button>
        </>
      )}
      <CostlyButton size="small" onClick={() => dealer.newDeal(view.game)}>
        {t("solMenu.newDeal")}
      </CostlyButton>
    </>
  );
}

function OutlookBanner({ result, moves }: Outlook) {
  const t = useWords();
  const { adviser } = useSolitaire();
  if (result === "won") {
    return (
      <Banner
        icon={CircleCheck}
        title={t("solCoach.yesTitle")}
        text={t("solCoach.yes", { moves: moves.length })}
        onClose={() => adviser.dismiss()}
      >
        <Button size="small" variant="primary" onClick={() => adviser.advise({ kind: "solution", running: false })}>
          {t("solCoach.showMe")}
        </Button>
      </Banner>
    );
  }
  const [icon, title, found] =
    result === "lost"
      ? [CircleX, t("solCoach.noTitle"), t("solCoach.no")]
      : [CircleQuestionMark, t("solCoach.unsureTitle"), t("solCoach.unsure")];
  return (
    <Banner crowded icon={icon} title={title} text={found} onClose={() => adviser.dismiss()}>
      <WaysOut />
    </Banner>
  );
}

function stepThrough({ adviser, moves }: Solitaire): void {
  adviser.pause();
  moves.playShown();
}

function HintBanner({ steps, taken, running }: Extract<Advice, { kind: "hint" }>) {
  const t = useWords();
  const solitaire = useSolitaire();
  const { adviser, moves } = solitaire;
  const step = steps[taken];
  if (!step) return null;
  const places = step.count > 0 ? t("solCoach.fromTo", { from: slotName(step.from), to: slotName(step.to) }) : "";
  // Every language starts a hint with its action, which is drawn apart, in bold.
  const afterAction = { ...step.sentence, args: { ...step.sentence.args, action: "" } };
  return (
    <Banner
      icon={Lightbulb}
      title={t(step.words)}
      joint=""
      text={t(sentences([afterAction, step.more]))}
      spoken={places}
      crowded={steps.length > 1}
      quiet={running}
      onClose={() => adviser.dismiss()}
    >
      {steps.length > 1 && (
        <Button size="small" icon={StepForward} onClick={() => stepThrough(solitaire)}>
          {t("solCoach.step", { step: taken + 1, steps: steps.length })}
        </Button>
      )}
      <Button size="small" variant="primary" onClick={() => (running ? adviser.pause() : moves.playPlan())}>
        {running ? t("solBoard.pause") : t("solCoach.playIt")}
      </Button>
    </Banner>
  );
}

function SolutionBanner({ running }: { running: boolean }) {
  const t = useWords();
  const solitaire = useSolitaire();
  const { adviser, moves } = solitaire;
  const { pointer, restOfWin, atStartOfWin } = adviser;
  return (
    <Banner
      icon={ScanEye}
      title={pointer.value ? t(order(pointer.value)) : t("solCoach.playing")}
      text={t("solCoach.toGo", { moves: restOfWin.value.length })}
      quiet={running}
      onClose={() => adviser.dismiss()}
    >
      <IconButton
        size="small"
        icon={StepBack}
        label={t("solCoach.stepBack")}
        disabled={atStartOfWin.value}
        onClick={() => moves.undo()}
      />
      <IconButton
        size="small"
        variant="primary"
        icon={running ? Pause : Play}
        label={running ? t("solBoard.pause") : t("solCoach.playThrough")}
        onClick={() => adviser.advise({ kind: "solution", running: !running })}
      />
      <IconButton
        size="small"
        icon={StepForward}
        label={t("solCoach.stepForward")}
        onClick={() => stepThrough(solitaire)}
      />
    </Banner>
  );
}

function TheirsBanner() {
  const t = useWords();
  const { session, dealer } = useSolitaire();
  return (
    <Banner icon={Eye} title={t("solCoach.theirsTitle")} text={t("solCoach.theirs")}>
      <Button size="small" variant="primary" onClick={() => dealer.openRecord(session.current.view.layout)}>
        {t("solCoach.playThisDeal")}
      </Button>
    </Banner>
  );
}

function SolversWinBanner() {
  const t = useWords();
  const { session, moves, dealer } = useSolitaire();
  const { game, shown = [] } = session.current.save;
  return (
    <Banner crowded icon={ScanEye} title={t("solCoach.solversTitle")} text={t("solCoach.solvers")}>
      <Button size="small" variant="primary" onClick={() => moves.rewind(shown[0] ?? 0)}>
        {t("solCoach.takeItsBack")}
      </Button>
      <CostlyButton size="small" onClick={() => dealer.newDeal(game)}>
        {t("solMenu.newDeal")}
      </CostlyButton>
    </Banner>
  );
}

/** Whatever the page has to say about the game just now. */
export function Coach() {
  const t = useWords();
  const { session, adviser, dealer, moves, sought, compare } = useSolitaire();
  const [now, open, { dealing }] = [adviser.advice.value, session.open.value, dealer];
  if (dealing.value || !open) {
    return (
      <Banner
        waiting
        icon={LoaderCircle}
        title={dealing.value ? t("solCoach.finding") : t("solCoach.shuffling")}
        onClose={open ? () => dealer.stopDealing() : undefined}
      />
    );
  }
  switch (now?.kind) {
    case "thinking":
      return (
        <Banner
          waiting
          icon={LoaderCircle}
          title={now.about === "hint" ? t("solCoach.thinking") : t("solCoach.looking")}
          onClose={() => adviser.dismiss()}
        />
      );
    case "hint":
      return <HintBanner {...now} />;
    case "outlook":
      return <OutlookBanner {...now.outlook} />;
    case "solution":
      return <SolutionBanner {...now} />;
    case "stuck":
      return (
        <Banner
          crowded
          icon={CircleX}
          title={now.noLegalMove ? t("solCoach.noMove") : t("solCoach.noUsefulTitle")}
          text={now.noLegalMove ? "" : t("solCoach.noUseful")}
          onClose={() => adviser.dismiss()}
        >
          <WaysOut />
        </Banner>
      );
    case "playedOn":
      return (
        <Banner
          icon={History}
          title={t("solCoach.playedOnTitle")}
          text={t("solCoach.playedOn")}
          onClose={() => adviser.dismiss()}
        >
          <Button size="small" onClick={() => moves.rewind(now.at)}>
            {t("solCoach.goBack")}
          </Button>
        </Banner>
      );
    case "challenge":
      return (
        <Banner
          crowded
          icon={Swords}
          title={t("solGoal.challengeTitle")}
          text={open.save.challenge && t(challengeInWords(open.save.challenge))}
          onClose={() => adviser.dismiss()}
        >
          {bestWin(session.store, open.save) && (
            <Button size="small" onClick={compare}>
              {t("solGoal.compare")}
            </Button>
          )}
        </Banner>
      );
    case "welcome":
      return (
        <Banner
          icon={GraduationCap}
          title={t("solCoach.welcomeTitle")}
          text={t("solCoach.welcome")}
          onClose={() => adviser.dismiss()}
        >
          <Button size="small" variant="primary" onClick={() => dealer.startGuide()}>
            {t("solCoach.guideMe")}
          </Button>
        </Banner>
      );
    default:
      if (sought.value && open.view.status !== "won") return <FoundBanner card={sought.value} />;
      if (open.save.lookedAt === "theirs") return <TheirsBanner />;
      return isSolversWin(open) ? <SolversWinBanner /> : <GuideBanner />;
  }
}
