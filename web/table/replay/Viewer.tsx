import "./replay.css";
import { Download, Languages, Link, ListChecks, RotateCcw } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { Button, IconButton } from "../../shared/Button";
import { CopyField } from "../../shared/CopyField";
import { Dialog } from "../../shared/Dialog";
import { Select } from "../../shared/fields";
import { saveFile } from "../../shared/files";
import { LanguageField } from "../../shared/page/LanguageField";
import { siteLink } from "../../shared/site";
import { toast } from "../../shared/toast";
import { causeOf, useWords } from "../../shared/words";
import { Board } from "../board/Board";
import { TopBar } from "../Frame";
import { useRoomy } from "../hooks";
import { Entry } from "../panels/Log";
import { nameOf, narrate, standing } from "../phrases";
import type { Position, Replay } from "../protocol";
import { rosterOf } from "../roster";
import { useTabletop } from "../session/tabletop";
import { Controls } from "./Controls";
import { MomentHeading } from "./MomentCard";
import { stepOf } from "./moments";
import { type Place, usePlace } from "./place";
import { useTryAgain } from "./practice";
import { Study } from "./Study";
import { useReview } from "./useReview";

interface Props {
  record: string;
  /** The replay with all hands open. */
  open: Replay;
}

/** The position at a step through a seat's eyes. Until those arrive, it shows no hand. */
function usePosition({ record, open }: Props, { view, step }: Place): Position | undefined {
  const { browser } = useTabletop();
  const [seen, setSeen] = useState<Record<number, Replay>>({ 0: open });
  useEffect(() => {
    if (seen[view]) return;
    browser.call("replay", { record, seat: view }).then(
      (replay) => setSeen((old) => ({ ...old, [view]: replay })),
      (error) => toast(causeOf(error), "error"),
    );
  }, [record, view]);
  const position = (seen[view] ?? open).frames[step];
  if (!position || seen[view]) return position;
  return { ...position, hands: position.hands.map(({ size, sets }) => ({ size, sets })) };
}

export function Viewer({ record, open }: Props) {
  const t = useWords();
  const roomy = useRoomy();
  const tryAgain = useTryAgain(record, open);
  const [place, setPlace] = usePlace(open.names.length);
  const [dialog, setDialog] = useState<"share" | "language">();
  const { step, view, reviewed, tab, sheet } = place;
  const reviewing = useReview(record, reviewed, tab === "review");
  const position = usePosition({ record, open }, place);
  if (!position) return null;

  const roster = rosterOf(open, 0);
  function move(change: Partial<Place>) {
    if (change.step !== undefined) {
      if (!open.frames[change.step]) return;
      const event = open.events[change.step - 1];
      announce(event ? t(narrate(event, roster)) : t("replay.theDeal"));
    }
    setPlace(change);
  }

  const study = <Study record={record} replay={open} reviewing={reviewing} place={place} move={move} />;
  const moments = (reviewing.review?.moments ?? []).filter((moment) => stepOf(moment) === step);
  const remarked = moments.some(({ kind }) => kind !== "turningPoint") && open.events[step];
  const views = [
    { value: 0, label: t("replay.allOpen") },
    ...roster.names.map((_, i) => ({ value: i + 1, label: t("replay.as", { who: nameOf(roster, i + 1) }) })),
  ];
  return (
    <div class="play replay">
      <TopBar title={<span class="turn-title">{t(standing(position, roster))}</span>}>
        {!roomy && <IconButton icon={ListChecks} label={t("replay.panels")} onClick={() => move({ sheet: true })} />}
        <IconButton icon={Link} label={t("replay.share")} onClick={() => setDialog("share")} />
        <IconButton icon={Download} label={t("replay.save")} onClick={() => saveFile("diplomat-table.txt", record)} />
        <IconButton icon={Languages} label={t("language.label")} onClick={() => setDialog("language")} />
      </TopBar>
      <main class="stage">
        <Board
          position={position}
          roster={roster}
          bots={open.bots}
          near={view || reviewed}
          events={open.events.slice(0, step)}
          returning={open.laidOut === "return"}
        />
        {moments.length > 0 && !roomy && (
          <div class="replay-remark paper">
            {moments.map((moment) => (
              <MomentHeading key={moment.kind} moment={moment} />
            ))}
            {remarked && <span class="note">{t("replay.comesNext")}</span>}
            {remarked && <Entry event={remarked} roster={roster} />}
            <Button size="small" onClick={() => move({ tab: "review", sheet: true })}>
              {t("replay.readWhy")}
            </Button>
          </div>
        )}
        <Controls step={step} last={open.events.length} onStep={(step) => move({ step })}>
          <Select
            label={t("replay.view")}
            hideLabel
            value={view}
            onChange={(seat) => move({ view: seat, reviewed: seat || reviewed })}
            options={views}
          />
          <Button icon={RotateCcw} disabled={!position.turn} onClick={() => tryAgain(reviewed, step)}>
            {t("replay.tryAgain")}
          </Button>
        </Controls>
      </main>
      {roomy && (
        <aside class="side" aria-label={t("replay.panels")}>
          <div class="side-panels paper">{study}</div>
        </aside>
      )}
      {!roomy && sheet && (
        <Dialog title={t("replay.thisGame")} class="panel-sheet" onClose={() => move({ sheet: false })}>
          {study}
        </Dialog>
      )}
      {dialog === "language" && (
        <Dialog title={t("language.label")} onClose={() => setDialog(undefined)}>
          <LanguageField hideLabel />
        </Dialog>
      )}
      {dialog === "share" && (
        <Dialog title={t("replay.share")} onClose={() => setDialog(undefined)}>
          <CopyField
            label={t("replay.link")}
            value={siteLink(`table/?replay${location.hash}`)}
            hint={t("replay.linkHint")}
          />
        </Dialog>
      )}
    </div>
  );
}
