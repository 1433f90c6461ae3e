import "./puzzle.css";
import "./hands.css";
import { CalendarDays, Check, CircleQuestionMark, Lightbulb, Undo2, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { keyOf } from "../../shared/keys";
import { storageFailing } from "../../shared/storage";
import { localDate, noonOf } from "../../shared/time";
import { Failure, TopBar, Waiting } from "../Frame";
import { useShortcuts } from "../hooks";
import { browser } from "../net/browser";
import { errorText } from "../words";
import { Advice } from "./Advice";
import { Clues } from "./Clues";
import { Hands } from "./Hands";
import { keepInAddress, openPuzzle } from "./links";
import { levelNames, More } from "./More";
import { PuzzleRules } from "./PuzzleRules";
import { Solved } from "./Solved";
import { lessonId, Solving } from "./solving";
import { isDate } from "./stored";

const dayMs = 24 * 60 * 60_000;

async function open(name: string): Promise<Solving> {
  const id = name.toLowerCase() || localDate();
  if (id === lessonId) return new Solving(id, await browser.call("puzzle", {}));
  if (isDate(id)) {
    // A friend further east may already have tomorrow's.
    if (id > localDate(new Date(Date.now() + dayMs))) throw new Error("That day has not come yet.");
    return new Solving(id, await browser.call("puzzle", { date: id }));
  }
  const level = Number(id.match(/^level([1-9])$/)?.[1]);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const puzzle = await browser.call("puzzle", level ? { level, seed } : { code: id });
  keepInAddress(puzzle.code);
  return new Solving(puzzle.code, puzzle);
}

function Title({ solving: { id, isLesson, puzzle } }: { solving: Solving }) {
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
      <IconButton
        icon={Undo2}
        label="Undo"
        aria-disabled={!solving.work.value.earlier.length}
        onClick={() => solving.undo()}
      />
      {!solving.isLesson && (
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
  const result = solving.result.value;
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
          {storageFailing.value && <p class="puzzle-advice wrong">This browser is not saving your progress.</p>}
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
  useEffect(() => {
    let wanted = true;
    document.title = "Who holds what? · Diplomat";
    setOpened(undefined);
    open(query.get("puzzle") ?? "")
      .catch(errorText)
      .then((outcome) => wanted && setOpened(outcome));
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
