import "./replay.css";
import { Download, Link, ListChecks } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { IconButton } from "../../shared/Button";
import { CopyField } from "../../shared/CopyField";
import { Dialog } from "../../shared/Dialog";
import { Select } from "../../shared/fields";
import { saveFile } from "../../shared/files";
import { siteLink } from "../../shared/site";
import { toast } from "../../shared/toast";
import { Board } from "../board/Board";
import { Failure, TopBar, Waiting } from "../Frame";
import { roomy } from "../hooks";
import { linkedRecord } from "../links";
import { browser } from "../net/browser";
import type { Replay } from "../protocol";
import { errorText, narrate, standing } from "../words";
import { Controls } from "./Controls";
import { Study, type StudyTab } from "./Study";

const query = new URLSearchParams(location.search);

function Viewer({ record, open }: { record: string; open: Replay }) {
  const linkedSeat = Number(query.get("seat"));
  const firstSeat = open.names[linkedSeat - 1] ? linkedSeat : 0;
  const [seat, setSeat] = useState(firstSeat);
  const [seen, setSeen] = useState<Record<number, Replay>>({ 0: open });
  const [step, setStep] = useState(0);
  const [tab, setTab] = useState<StudyTab>(query.has("review") ? "review" : "log");
  const [dialog, setDialog] = useState(query.has("review") ? "study" : "");

  useEffect(() => {
    if (seen[seat]) return;
    browser.call("replay", { record, seat }).then(
      (replay) => setSeen((old) => ({ ...old, [seat]: replay })),
      (error) => {
        toast(errorText(error), "error");
        setSeat(0);
      },
    );
  }, [record, seat]);

  const roster = { names: open.names, you: 0 };
  const position = (seen[seat] ?? open).frames[step];
  if (!position) return null;
  // Until a seat's own view arrives, no hand is shown.
  const shown = seen[seat]
    ? position
    : { ...position, hands: position.hands.map(({ size, sets }) => ({ size, sets })) };

  function goTo(next: number) {
    const event = open.events[next - 1];
    setStep(Math.max(0, Math.min(next, open.events.length)));
    if (next >= 0 && next <= open.events.length) announce(event ? narrate(event, roster) : "The deal.");
  }

  const study = (
    <Study
      record={record}
      replay={open}
      seat={firstSeat}
      step={step}
      tab={tab}
      onTab={setTab}
      onStep={(next) => {
        goTo(next);
        setDialog("");
      }}
    />
  );
  const views = [
    { value: 0, label: "All hands open" },
    ...open.names.map((name, i) => ({ value: i + 1, label: `As ${name}` })),
  ];
  return (
    <div class="play replay">
      <TopBar title={<span class="turn-title">{standing(position, roster)}</span>}>
        {!roomy.value && <IconButton icon={ListChecks} label="Log and review" onClick={() => setDialog("study")} />}
        <IconButton icon={Link} label="Share this replay" onClick={() => setDialog("share")} />
        <IconButton icon={Download} label="Save the record" onClick={() => saveFile("diplomat-table.txt", record)} />
      </TopBar>
      <main class="stage">
        <Board
          position={shown}
          roster={roster}
          near={seat || firstSeat}
          events={open.events.slice(0, step)}
          returning={open.laidOut === "return"}
        />
        <Controls step={step} last={open.events.length} onStep={goTo}>
          <Select label="View" hideLabel value={seat} onChange={setSeat} options={views} />
        </Controls>
      </main>
      {roomy.value ? (
        <aside class="side" aria-label="Log and review">
          <div class="side-panels paper">{study}</div>
        </aside>
      ) : (
        dialog === "study" && (
          <Dialog title="This game" class="panel-sheet" onClose={() => setDialog("")}>
            {study}
          </Dialog>
        )
      )}
      {dialog === "share" && (
        <Dialog title="Share this replay" onClose={() => setDialog("")}>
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

export function ReplayPage() {
  const [loaded, setLoaded] = useState<{ record: string; open: Replay } | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    document.title = "Replay · Diplomat at the table";
    linkedRecord()
      .then(async (record) => setLoaded({ record, open: await browser.call("replay", { record }) }))
      .catch((error) => setProblem(errorText(error)));
  }, []);
  if (problem) return <Failure title="This replay cannot open" reason={problem} />;
  return loaded ? <Viewer {...loaded} /> : <Waiting>Opening the replay…</Waiting>;
}
