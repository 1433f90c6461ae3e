import { Plus } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { CostlyButton } from "../shared/guard";
import { askToKeepStorage } from "../shared/lasting";
import { BackupButtons } from "../shared/page/BackupControls";
import { usePage } from "../shared/page/page";
import { pairingObstacle, pairingPart } from "../shared/store/pairing";
import { toast } from "../shared/toast";
import { causeOf, type Message, useWords } from "../shared/words";
import { readCode } from "./code";
import { PairDialog } from "./PairDialog";
import { Paired } from "./Paired";
import { begin } from "./pair";
import { Problem, usePairingTask } from "./task";

function EnterCode({ onCode }: { onCode: (code: string) => void }) {
  const t = useWords();
  const id = useId();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<Message>();
  function submit(event: Event): void {
    event.preventDefault();
    try {
      onCode(readCode(typed));
    } catch (error) {
      setProblem(causeOf(error));
    }
  }
  return (
    <form class="field" onSubmit={submit}>
      <label class="field-label" for={id}>
        {t("devices.haveCode")}
      </label>
      <div class="input-row">
        <input
          id={id}
          class="input"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          placeholder={t("devices.typeCode")}
          aria-invalid={Boolean(problem)}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setProblem(undefined);
          }}
        />
        <Button type="submit">{t("devices.useCode")}</Button>
      </div>
      <Problem>{problem}</Problem>
    </form>
  );
}

function Unpaired({ onAdd, onCode }: { onAdd: () => void; onCode: (code: string) => void }) {
  const t = useWords();
  const ended = pairingPart(usePage().store, "ended");
  const { run, busy, problem } = usePairingTask();
  return (
    <>
      {ended && <p class="caution">{t("sync.ended", { why: ended })}</p>}
      <p>{t("devices.pitch")}</p>
      <p class="note">{t("devices.sealed")}</p>
      <CostlyButton
        variant="primary"
        icon={Plus}
        unavailable={busy}
        onClick={() => run((pairer) => begin(pairer).then(onAdd))}
      >
        {t("devices.add")}
      </CostlyButton>
      <Problem>{problem}</Problem>
      <EnterCode onCode={onCode} />
    </>
  );
}

/** `linked` is the code of a link that was opened. */
export function Devices({ linked, onClose }: { linked?: string; onClose: () => void }) {
  const t = useWords();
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
    toast(t("devices.paired"));
  }
  if (offered !== undefined && !obstacle) {
    return <PairDialog code={offered} onPaired={paired} onClose={() => (linked ? onClose() : setOffered(undefined))} />;
  }
  return (
    <Dialog title={t("devices.title")} onClose={onClose} actions={obstacle && <BackupButtons />}>
      {obstacle ? (
        <p>
          {t(obstacle)} {t("devices.exportInstead")}
        </p>
      ) : pairing ? (
        <Paired pairing={pairing} adding={adding} onAdd={add} />
      ) : (
        <Unpaired onAdd={add} onCode={setOffered} />
      )}
    </Dialog>
  );
}
