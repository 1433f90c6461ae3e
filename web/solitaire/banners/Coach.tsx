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
} from "lucide-preact";
import { Button, IconButton } from "../../shared/Button";
import { CostlyButton } from "../../shared/guard";
import { slotName } from "../board/words";
import type { Advice } from "../coach/advice";
import type { Outlook } from "../engine/types";
import { isSolversWin } from "../game/session";
import { type Solitaire, useSolitaire } from "../play/solitaire";
import { plural } from "../words";
import { Banner } from "./Banner";
import { GuideBanner } from "./GuideBanner";

function WaysOut() {
  const { session, moves, dealer, openDialog } = useSolitaire();
  const { view } = session.current;
  return (
    <>
      {view.done > 0 && (
        <>
          <Button size="small" variant="primary" onClick={() => openDialog("review")}>
            Review
          </Button>
          <Button size="small" onClick={() => moves.undo()}>
            Take back
          </Button>
        </>
      )}
      <CostlyButton size="small" onClick={() => dealer.newDeal(view.game)}>
        New deal
      </CostlyButton>
    </>
  );
}

function OutlookBanner({ result, moves }: Outlook) {
  const { adviser } = useSolitaire();
  const peeked = "The solver looked at the stock";
  if (result === "won") {
    return (
      <Banner
        icon={CircleCheck}
        title="Yes, this can be won."
        text={`${peeked} and found a way in ${plural(moves.length, "move")}.`}
        onClose={() => adviser.dismiss()}
      >
        <Button size="small" variant="primary" onClick={() => adviser.advise({ kind: "solution", running: false })}>
          Show me
        </Button>
      </Banner>
    );
  }
  const [icon, title, found] =
    result === "lost"
      ? [CircleX, "No, this cannot be won.", "and proved it"]
      : [CircleQuestionMark, "Not sure.", "and found no win, but could not rule one out"];
  return (
    <Banner crowded icon={icon} title={title} text={`${peeked} ${found}.`} onClose={() => adviser.dismiss()}>
      <WaysOut />
    </Banner>
  );
}

function stepThrough({ adviser, moves }: Solitaire): void {
  adviser.pause();
  moves.playShown();
}

function HintBanner({ steps, taken, running }: Extract<Advice, { kind: "hint" }>) {
  const solitaire = useSolitaire();
  const { adviser, moves } = solitaire;
  const step = steps[taken];
  if (!step) return null;
  const places = step.count > 0 ? ` From ${slotName(step.from)} to ${slotName(step.to)}.` : "";
  return (
    <Banner
      icon={Lightbulb}
      title={step.words}
      text={step.reason}
      spoken={places}
      crowded={steps.length > 1}
      quiet={running}
      onClose={() => adviser.dismiss()}
    >
      {steps.length > 1 && (
        <Button size="small" icon={StepForward} onClick={() => stepThrough(solitaire)}>
          Step {taken + 1} of {steps.length}
        </Button>
      )}
      <Button size="small" variant="primary" onClick={() => (running ? adviser.pause() : moves.playPlan())}>
        {running ? "Pause" : "Play it"}
      </Button>
    </Banner>
  );
}

function SolutionBanner({ running }: { running: boolean }) {
  const solitaire = useSolitaire();
  const { adviser, moves } = solitaire;
  const { pointer, restOfWin, atStartOfWin } = adviser;
  return (
    <Banner
      icon={ScanEye}
      title={pointer.value ? `${pointer.value.words}.` : "Playing the solution."}
      text={`${plural(restOfWin.value.length, "move")} to go.`}
      quiet={running}
      onClose={() => adviser.dismiss()}
    >
      <IconButton
        size="small"
        icon={StepBack}
        label="Step back"
        disabled={atStartOfWin.value}
        onClick={() => moves.undo()}
      />
      <IconButton
        size="small"
        variant="primary"
        icon={running ? Pause : Play}
        label={running ? "Pause" : "Play through"}
        onClick={() => adviser.advise({ kind: "solution", running: !running })}
      />
      <IconButton size="small" icon={StepForward} label="Step forward" onClick={() => stepThrough(solitaire)} />
    </Banner>
  );
}

function TheirsBanner() {
  const { session, dealer } = useSolitaire();
  return (
    <Banner icon={Eye} title="Someone else won this game." text="Undo and Redo step through it. It does not count.">
      <Button size="small" variant="primary" onClick={() => dealer.openRecord(session.current.view.layout)}>
        Play this deal
      </Button>
    </Banner>
  );
}

function SolversWinBanner() {
  const { session, moves, dealer } = useSolitaire();
  const { game, shown = [] } = session.current.save;
  return (
    <Banner
      crowded
      icon={ScanEye}
      title="The solver finished this game."
      text="Play it out yourself for the win to count."
    >
      <Button size="small" variant="primary" onClick={() => moves.rewind(shown[0] ?? 0)}>
        Take its moves back
      </Button>
      <CostlyButton size="small" onClick={() => dealer.newDeal(game)}>
        New deal
      </CostlyButton>
    </Banner>
  );
}

/** Whatever the page has to say about the game just now. */
export function Coach() {
  const { session, adviser, dealer, moves } = useSolitaire();
  const [now, open, { dealing }] = [adviser.advice.value, session.open.value, dealer];
  if (dealing.value || !open) {
    return (
      <Banner
        waiting
        icon={LoaderCircle}
        title={dealing.value ? "Finding a winnable deal…" : "Shuffling…"}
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
          title={now.about === "hint" ? "Thinking…" : "Looking at the stock…"}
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
          title={now.noLegalMove ? "No move is left." : "No useful move is left."}
          text={now.noLegalMove ? "" : "No line of play gets another card home."}
          onClose={() => adviser.dismiss()}
        >
          <WaysOut />
        </Banner>
      );
    case "playedOn":
      return (
        <Banner
          icon={History}
          title="This is your game."
          text="You have played on from that position."
          onClose={() => adviser.dismiss()}
        >
          <Button size="small" onClick={() => moves.rewind(now.at)}>
            Go back to it
          </Button>
        </Banner>
      );
    case "welcome":
      return (
        <Banner
          icon={GraduationCap}
          title="New to Diplomat?"
          text="Learn it in a minute."
          onClose={() => adviser.dismiss()}
        >
          <Button size="small" variant="primary" onClick={() => dealer.startGuide()}>
            Guide me
          </Button>
        </Banner>
      );
    default:
      if (open.save.lookedAt === "theirs") return <TheirsBanner />;
      return isSolversWin(open) ? <SolversWinBanner /> : <GuideBanner />;
  }
}
