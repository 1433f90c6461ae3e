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
import { openDialog } from "../dialogs/route";
import type { Outlook } from "../engine/types";
import { rewind, undo } from "../game/actions";
import { plural } from "../game/format";
import { dealing, newDeal, playSameDeal, startGuide, stopDealing } from "../game/open";
import { current, session } from "../game/session";
import { GuideBanner } from "../learn/GuideBanner";
import { type Advice, advice, atStartOfWin, dismissAdvice, pause, pointer, restOfWin } from "./advice";
import { playPlan, playShown, showSolution } from "./ask";
import { Banner } from "./Banner";

function WaysOut() {
  const { view } = current();
  return (
    <>
      {view.done > 0 && (
        <>
          <Button size="small" variant="primary" onClick={() => openDialog("review")}>
            Review
          </Button>
          <Button size="small" onClick={undo}>
            Take back
          </Button>
        </>
      )}
      <CostlyButton size="small" onClick={() => newDeal(view.game)}>
        New deal
      </CostlyButton>
    </>
  );
}

function OutlookBanner({ result, moves }: Outlook) {
  const peeked = "The solver looked at the stock";
  if (result === "won") {
    return (
      <Banner
        icon={CircleCheck}
        title="Yes, this can be won."
        text={`${peeked} and found a way in ${plural(moves.length, "move")}.`}
        onClose={dismissAdvice}
      >
        <Button size="small" variant="primary" onClick={() => showSolution()}>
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
    <Banner crowded icon={icon} title={title} text={`${peeked} ${found}.`} onClose={dismissAdvice}>
      <WaysOut />
    </Banner>
  );
}

function stepThrough(): void {
  pause();
  playShown();
}

function HintBanner({ steps, taken, running }: Extract<Advice, { kind: "hint" }>) {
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
      onClose={dismissAdvice}
    >
      {steps.length > 1 && (
        <Button size="small" icon={StepForward} onClick={stepThrough}>
          Step {taken + 1} of {steps.length}
        </Button>
      )}
      <Button size="small" variant="primary" onClick={running ? pause : playPlan}>
        {running ? "Pause" : "Play it"}
      </Button>
    </Banner>
  );
}

function SolutionBanner({ running }: { running: boolean }) {
  return (
    <Banner
      icon={ScanEye}
      title={pointer.value ? `${pointer.value.words}.` : "Playing the solution."}
      text={`${plural(restOfWin.value.length, "move")} to go.`}
      quiet={running}
      onClose={dismissAdvice}
    >
      <IconButton size="small" icon={StepBack} label="Step back" disabled={atStartOfWin.value} onClick={undo} />
      <IconButton
        size="small"
        variant="primary"
        icon={running ? Pause : Play}
        label={running ? "Pause" : "Play through"}
        onClick={() => showSolution(!running)}
      />
      <IconButton size="small" icon={StepForward} label="Step forward" onClick={stepThrough} />
    </Banner>
  );
}

function TheirsBanner() {
  return (
    <Banner icon={Eye} title="Someone else won this game." text="Undo and Redo step through it. It does not count.">
      <Button size="small" variant="primary" onClick={playSameDeal}>
        Play this deal
      </Button>
    </Banner>
  );
}

/** Whatever the page has to say about the game just now. */
export function Coach() {
  const now = advice.value;
  if (dealing.value || !session.value) {
    return (
      <Banner
        waiting
        icon={LoaderCircle}
        title={dealing.value ? "Finding a winnable deal…" : "Shuffling…"}
        onClose={session.value ? stopDealing : undefined}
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
          onClose={dismissAdvice}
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
          onClose={dismissAdvice}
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
          onClose={dismissAdvice}
        >
          <Button size="small" onClick={() => rewind(now.at)}>
            Go back to it
          </Button>
        </Banner>
      );
    case "welcome":
      return (
        <Banner icon={GraduationCap} title="New to Diplomat?" text="Learn it in a minute." onClose={dismissAdvice}>
          <Button size="small" variant="primary" onClick={startGuide}>
            Guide me
          </Button>
        </Banner>
      );
    default:
      return current().save.origin === "theirs" ? <TheirsBanner /> : <GuideBanner />;
  }
}
