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
import { causeOf, type Message, useWords, type Words } from "../../shared/words";
import { Failure, TopBar, Waiting } from "../Frame";
import { usePageTitle, useShortcuts } from "../hooks";
import { useTabletop } from "../session/tabletop";
import { isDate } from "../stored/puzzles";
import { Advice } from "./Advice";
import { Clues } from "./Clues";
import { Hands } from "./Hands";
import { rememberedInTab, rememberInTab, useOpenPuzzle } from "./links";
import { levelName, More } from "./More";
import { openSolving } from "./open";
import { PuzzleRules } from "./PuzzleRules";
import { Solved } from "./Solved";
import { Solving } from "./solving";

function sayWhatHappens({ events }: Solving, t: Words): void {
  events.on("said", (words) => announce(t(words)));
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
  const t = useWords();
  const day = isDate(id)
    ? t.date(noonOf(id), { weekday: "short", day: "numeric", month: "short" })
    : t("puzzle.practice");
  return (
    <span class="puzzle-title">
      {t("puzzle.title")}
      <small>
        {isLesson
          ? t("puzzle.first")
          : t.rich("puzzle.subtitle", {
              day,
              level: puzzle.level,
              name: levelName(puzzle.level),
              wide: (text) => <span class="level-name">{text}</span>,
            })}
      </small>
    </span>
  );
}

function Tools({ solving }: { solving: Solving }) {
  const t = useWords();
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
      <fieldset class="puzzle-pens" aria-label={t("puzzle.pens")}>
        <Button icon={Check} {...pen(true)}>
          {t("puzzle.has")}
        </Button>
        <Button icon={X} {...pen(false)}>
          {t("puzzle.hasNot")}
        </Button>
      </fieldset>
      {!solving.unfolds.value && (
        <IconButton
          icon={Undo2}
          label={t("puzzle.undo")}
          aria-disabled={!solving.workbook.board.value.earlier.length}
          onClick={() => solving.undo()}
        />
      )}
      {!solving.workbook.isLesson && (
        <Button icon={Lightbulb} onClick={() => solving.hint()}>
          {t("puzzle.hint")}
        </Button>
      )}
    </div>
  );
}

function Desk({ solving }: { solving: Solving }) {
  const t = useWords();
  const [dialog, setDialog] = useState<"rules" | "more">();
  const close = () => setDialog(undefined);
  const result = solving.workbook.result.value;
  // Another tab or device may have made marks.
  useEffect(() => void solving.catchUp(), [canonical(solving.marks.value)]);
  return (
    <div class="page puzzle-page">
      <TopBar title={<Title solving={solving} />}>
        <IconButton icon={CircleQuestionMark} label={t("tableRules.title")} onClick={() => setDialog("rules")} />
        <IconButton icon={CalendarDays} label={t("puzzle.more")} onClick={() => setDialog("more")} />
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
        <Dialog title={t("tableRules.title")} onClose={close}>
          <PuzzleRules />
        </Dialog>
      )}
    </div>
  );
}

export function PuzzlePage({ query }: { query: URLSearchParams }) {
  const t = useWords();
  const [opened, setOpened] = useState<Solving | Message>();
  const tabletop = useTabletop();
  const openPuzzle = useOpenPuzzle();
  useEffect(() => {
    let wanted = true;
    const asked = query.get("puzzle") ?? "";
    function show(solving: Solving): void {
      if (!wanted) return;
      rememberInTab(asked, solving.id);
      sayWhatHappens(solving, t);
      setOpened(solving);
    }
    setOpened(undefined);
    openSolving(tabletop, rememberedInTab() ?? asked).then(show, (error) => wanted && setOpened(causeOf(error)));
    return () => {
      wanted = false;
    };
  }, [query]);
  usePageTitle(t("puzzle.pageTitle"));
  if (opened === undefined) return <Waiting>{t("puzzle.dealing")}</Waiting>;
  if (opened instanceof Solving) return <Desk solving={opened} />;
  return (
    <Failure title={t("puzzle.cannotOpen")} reason={t(opened)}>
      <Button onClick={() => openPuzzle()}>{t("puzzle.today")}</Button>
    </Failure>
  );
}
