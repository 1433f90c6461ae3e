import "./replay.css";
import { Download, Link, ListChecks, RotateCcw } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { Button, IconButton } from "../../shared/Button";
import { CopyField } from "../../shared/CopyField";
import { Dialog } from "../../shared/Dialog";
import { Select } from "../../shared/fields";
import { saveFile } from "../../shared/files";
import { siteLink } from "../../shared/site";
import { toast } from "../../shared/toast";
import { Board } from "../board/Board";
import { TopBar } from "../Frame";
import { useRoomy } from "../hooks";
import { Entry } from "../panels/Log";
import type { Position, Replay } from "../protocol";
import { useTabletop } from "../session/tabletop";
import { errorText, narrate, standing } from "../words";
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
      (error) => toast(errorText(error), "error"),
    );
  }, [record, view]);
  const position = (seen[view] ?? open).frames[step];
  if (!position || seen[view]) return position;
  return { ...position, hands: position.hands.map(({ size, sets }) => ({ size, sets })) };
}

export function Viewer({ record, open }: Props) {
  const roomy = useRoomy();
  const tryAgain = useTryAgain(record, open);
  const [place, setPlace] = usePlace(open.names.length);
  const [sharing, setSharing] = useState(false);
  const { step, view, reviewed, tab, sheet } = place;
  const reviewing = useReview(record, reviewed, tab === "review");
  const position = usePosition({ record, open }, place);
  if (!position) return null;

  const roster = { names: open.names, you: 0 };
  function move(change: Partial<Place>) {
    if (change.step !== undefined) {
      if (!open.frames[change.step]) return;
      const event = open.events[change.step - 1];
      announce(event ? narrate(event, roster) : "The deal.");
    }
    setPlace(change);
  }

  const study = <Study record={record} replay={open} reviewing={reviewing} place={place} move={move} />;
  const moments = (reviewing.review?.moments ?? []).filter((moment) => stepOf(moment) === step);
  const remarked = moments.some(({ kind }) => kind !== "turningPoint") && open.events[step];
  const views = [
    { value: 0, label: "All hands open" },
    ...open.names.map((name, i) => ({ value: i + 1, label: `As ${name}` })),
  ];
  return (
    <div class="play replay">
      <TopBar title={<span class="turn-title">{standing(position, roster)}</span>}>
        {!roomy && <IconButton icon={ListChecks} label="Log and review" onClick={() => move({ sheet: true })} />}
        <IconButton icon={Link} label="Share this replay" onClick={() => setSharing(true)} />
        <IconButton icon={Download} label="Save the record" onClick={() => saveFile("diplomat-table.txt", record)} />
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
            {remarked && <span class="note">comes next</span>}
            {remarked && <Entry event={remarked} roster={roster} />}
            <Button size="small" onClick={() => move({ tab: "review", sheet: true })}>
              Read why
            </Button>
          </div>
        )}
        <Controls step={step} last={open.events.length} onStep={(step) => move({ step })}>
          <Select
            label="View"
            hideLabel
            value={view}
            onChange={(seat) => move({ view: seat, reviewed: seat || reviewed })}
            options={views}
          />
          <Button icon={RotateCcw} disabled={!position.turn} onClick={() => tryAgain(reviewed, step)}>
            Try again from here
          </Button>
        </Controls>
      </main>
      {roomy && (
        <aside class="side" aria-label="Log and review">
          <div class="side-panels paper">{study}</div>
        </aside>
      )}
      {!roomy && sheet && (
        <Dialog title="This game" class="panel-sheet" onClose={() => move({ sheet: false })}>
          {study}
        </Dialog>
      )}
      {sharing && (
        <Dialog title="Share this replay" onClose={() => setSharing(false)}>
          <CopyField
            label="Link to this replay"
            value={siteLink(`table/?replay${location.hash}`)}
            hint="The link holds the whole game, so it works after the room is gone."
          />
        </Dialog>
      )}
    </div>
  );
}
