import { Plus } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { CostlyButton } from "../shared/guard";
import { askToKeepStorage } from "../shared/lasting";
import { BackupButtons } from "../shared/page/BackupControls";
import { usePage } from "../shared/page/page";
import { endings, pairingObstacle, pairingPart } from "../shared/store/pairing";
import { toast } from "../shared/toast";
import { readCode } from "./code";
import { PairDialog } from "./PairDialog";
import { Paired } from "./Paired";
import { begin } from "./pair";
import { Problem, usePairingTask } from "./task";

function EnterCode({ onCode }: { onCode: (code: string) => void }) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    try {
      onCode(readCode(typed));
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  return (
    <form class="field" onSubmit={submit}>
      <label class="field-label" for={id}>
        Have a code already?
      </label>
      <div class="input-row">
        <input
          id={id}
          class="input"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          placeholder="Type or paste it"
          aria-invalid={Boolean(problem)}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setProblem("");
          }}
        />
        <Button type="submit">Use it</Button>
      </div>
      <Problem>{problem}</Problem>
    </form>
  );
}

function Unpaired({ onAdd, onCode }: { onAdd: () => void; onCode: (code: string) => void }) {
  const ended = pairingPart(usePage().store, "ended");
  const { run, busy, problem } = usePairingTask();
  return (
    <>
      {ended && <p class="caution">{endings[ended]}</p>}
      <p>
        Put a game down on your phone, and go on with it on your laptop. Your games, seats, streaks and results follow
        you, with no account.
      </p>
      <p class="note">
        So far all of it is only in this browser. Adding a device puts a copy on the server, sealed with a code that the
        server never sees.
      </p>
      <CostlyButton
        variant="primary"
        icon={Plus}
        unavailable={busy}
        onClick={() => run((pairer) => begin(pairer).then(onAdd))}
      >
        Add a device
      </CostlyButton>
      <Problem>{problem}</Problem>
      <EnterCode onCode={onCode} />
    </>
  );
}

/** `linked` is the code of a link that was opened. */
export function Devices({ linked, onClose }: { linked?: string; onClose: () => void }) {
  const pairing = pairingPart(usePage().store, "pairing");
  const [offered, setOffered] = useState(linked);
  const [adding, setAdding] = useState(false);
  const obstacle = pairingObstacle();
  function add(): void {
    askToKeepStorage();
    setAdding(true);
  }
  function paired(): void {
    askToKeepStorage();
    setOffered(undefined);
    toast("Paired. Your games are on their way.");
  }
  if (offered !== undefined && !obstacle) {
    return <PairDialog code={offered} onPaired={paired} onClose={() => (linked ? onClose() : setOffered(undefined))} />;
  }
  return (
    <Dialog title="Your devices" onClose={onClose} actions={obstacle && <BackupButtons />}>
      {obstacle ? (
        <p>{obstacle} Export your games here, and import the file on the other device.</p>
      ) : pairing ? (
        <Paired pairing={pairing} adding={adding} onAdd={add} />
      ) : (
        <Unpaired onAdd={add} onCode={setOffered} />
      )}
    </Dialog>
  );
}
