import "./puzzle.css";
import "./hands.css";
import { CalendarDays, Check, CircleQuestionMark, Lightbulb, Undo2, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { Button, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { keyOf } from "../../shared/keys";
import { askToKeepStorage } from "../../shared/lasting";
import { playSound } from "../../shared/sound";
import { canonical } from "../../shared/store/merges";
import { noonOf } from "../../shared/time";
import { toast } from "../../shared/toast";
import { Failure, TopBar, Waiting } from "../Frame";
import { useShortcuts } from "../hooks";
import { useTabletop } from "../session/tabletop";
import { isDate } from "../stored/puzzles";
import { errorText } from "../words";
import { Advice } from "./Advice";
import { Clues } from "./Clues";
import { Hands } from "./Hands";
import { rememberedInTab, rememberInTab, useOpenPuzzle } from "./links";
import { levelNames, More } from "./More";
import { openSolving } from "./open";
import { PuzzleRules } from "./PuzzleRules";
import { Solved } from "./Solved";
import { Solving } from "./solving";

function sayWhatHappens({ events }: Solving): void {
  events.on("said", announce);
  events.on("right", (earned) => playSound(earned ? "yes" : "place"));
  events.on("wrong", () => playSound("refuse"));
  events.on("failed", (reason) => toast(reason, "error"));
  events.on("solved", () => {
    askToKeepStorage();
    playSound("win");
  });
}

function Title({
  solving: {
    id,
    puzzle,
    workbook: { isLesson },
  },
}: {
  solving: Solving;
}) {
  const day =
    isDate(id) && noonOf(id).toLocaleDateString("en-GB", { weekday: "short", day: "numeric", month: "short" });
  return (
    <span class="puzzle-title">
      Who holds what?
      <small>
        {isLesson
          ? "A first puzzle"
          : `${day || "Practice"} · Level ${puzzle.level}, ${levelNames[puzzle.level - 1]?.toLowerCase()}`}
      </small>
    </span>
  );
}

function Tools({ solving }: { solving: Solving }) {
  const pen = (holds: boolean) => ({
    "aria-pressed": solving.pen.value === holds,
    onClick: () => {
      solving.pen.value = holds;
    },
  });
  useShortcuts({ u: () => solving.undo(), h: () => (solving.advice.value ? solving.tell() : solving.hint()) });
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if ((event.ctrlKey || event.metaKey) && !event.shiftKey && keyOf(event) === "z") solving.undo();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [solving]);
  return (
    <div class="puzzle-tools">
      <fieldset class="puzzle-pens" aria-label="What a tap marks">
        <Button icon={Check} {...pen(true)}>
          Has
        </Button>
        <Button icon={X} {...pen(false)}>
          Hasn’t
        </Button>
      </fieldset>
      {!solving.unfolds.value && (
        <IconButton
          icon={Undo2}
          label="Undo"
          aria-disabled={!solving.workbook.board.value.earlier.length}
          onClick={() => solving.undo()}
        />
      )}
      {!solving.workbook.isLesson && (
        <Button icon={Lightbulb} onClick={() => solving.hint()}>
          Hint
        </Button>
      )}
    </div>
  );
}

function Desk({ solving }: { solving: Solving }) {
  const [dialog, setDialog] = useState<"rules" | "more">();
  const close = () => setDialog(undefined);
  const result = solving.workbook.result.value;
  // Another tab or device may have made marks.
  useEffect(() => void solving.catchUp(), [canonical(solving.marks.value)]);
  return (
    <div class="page puzzle-page">
      <TopBar title={<Title solving={solving} />}>
        <IconButton icon={CircleQuestionMark} label="How to play" onClick={() => setDialog("rules")} />
        <IconButton icon={CalendarDays} label="More puzzles" onClick={() => setDialog("more")} />
      </TopBar>
      <main>
        <Hands solving={solving} />
        <div class="paper puzzle-sheet">
          <Clues solving={solving} />
          {result ? <Solved solving={solving} result={result} /> : <Advice solving={solving} />}
        </div>
        {!result && <Tools solving={solving} />}
      </main>
      {dialog === "more" && <More solving={solving} onClose={close} />}
      {dialog === "rules" && (
        <Dialog title="How to play" onClose={close}>
          <PuzzleRules />
        </Dialog>
      )}
    </div>
  );
}

export function PuzzlePage({ query }: { query: URLSearchParams }) {
  const [opened, setOpened] = useState<Solving | string>();
  const tabletop = useTabletop();
  const openPuzzle = useOpenPuzzle();
  useEffect(() => {
    let wanted = true;
    const asked = query.get("puzzle") ?? "";
    function show(solving: Solving): void {
      if (!wanted) return;
      rememberInTab(asked, solving.id);
      sayWhatHappens(solving);
      setOpened(solving);
    }
    document.title = "Who holds what? · Diplomat";
    setOpened(undefined);
    openSolving(tabletop, rememberedInTab() ?? asked).then(show, (error) => wanted && setOpened(errorText(error)));
    return () => {
      wanted = false;
    };
  }, [query]);
  if (opened === undefined) return <Waiting>Dealing the puzzle…</Waiting>;
  if (opened instanceof Solving) return <Desk solving={opened} />;
  return (
    <Failure title="That puzzle cannot be opened" reason={opened}>
      <Button onClick={() => openPuzzle()}>Today’s puzzle</Button>
    </Failure>
  );
}
