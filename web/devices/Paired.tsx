import { KeyRound, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/Button";
import { CopyField } from "../shared/CopyField";
import { Dialog } from "../shared/Dialog";
import { saveFile } from "../shared/files";
import { CostlyButton } from "../shared/guard";
import { SyncStatus } from "../shared/page/KeptWhere";
import { usePage } from "../shared/page/page";
import { QrCode } from "../shared/QrCode";
import { type Pairing, pairingPart } from "../shared/store/pairing";
import { inGroups, pairingLink } from "./code";
import { DeviceList } from "./DeviceList";
import { changeCode, deleteCopy, leave, type Pairer, removeDevice } from "./pair";
import { Problem, usePairingTask } from "./task";

interface Question {
  title: string;
  text: string;
  verb: string;
  task(pairer: Pairer): unknown;
}

function Confirm({ title, text, verb, task, onClose }: Question & { onClose: () => void }) {
  const { run, busy, problem } = usePairingTask();
  const agree = () =>
    run(async (pairer) => {
      await task(pairer);
      onClose();
    });
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <CostlyButton variant="danger" unavailable={busy} onClick={agree}>
        {verb}
      </CostlyButton>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p>{text}</p>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}

function Invitation({ code }: { code: string }) {
  const link = pairingLink(code);
  const note = `Your Diplomat code: ${inGroups(code)}\n\nOpen this link to get your games back:\n${link}\n`;
  return (
    <section class="stack invitation" aria-label="Add a device">
      <div class="shared-link">
        <QrCode link={link} />
        <div class="field">
          <p>On the other device, scan this, open the link, or type the code under Devices.</p>
          <p class="pairing-code" translate={false}>
            <span>{inGroups(code).slice(0, 15)}</span>
            <wbr />
            <span>{inGroups(code).slice(15)}</span>
          </p>
        </div>
      </div>
      <CopyField label="Link for your other device" value={link} />
      <p class="caution">
        <b>Keep this code, and keep it to yourself.</b> It is the way back to your games if a browser loses them, and
        nobody can recover it for you.
      </p>
      <Button onClick={() => saveFile("diplomat-code.txt", note)}>Save the code as a file</Button>
    </section>
  );
}

const unpairing = (name: string, key?: string): Question =>
  key
    ? {
        title: `Unpair ${name}?`,
        text: "It stops sharing when it is next online, and keeps the games that it has. If it is lost, change the code instead.",
        verb: "Unpair",
        task: (pairer) => removeDevice(pairer, key),
      }
    : {
        title: "Unpair this device?",
        text: "It keeps the games that it has, and stops sharing new ones. Your other devices go on as they are.",
        verb: "Unpair",
        task: leave,
      };

const deleting: Question = {
  title: "Delete the server’s copy?",
  text: "Every device keeps the games that it has, and all are unpaired. The code will no longer bring anything back.",
  verb: "Delete the copy",
  task: deleteCopy,
};

interface Props {
  pairing: Pairing;
  adding: boolean;
  onAdd: () => void;
}

export function Paired({ pairing, adding, onAdd }: Props) {
  const [question, ask] = useState<Question>();
  // Until the first copy is on the server, another device would be told that the code is wrong.
  const isReady = pairingPart(usePage().store, "progress")?.code === pairing.code;
  const changing: Question = {
    title: "Change the code?",
    text: "Every other device is cut off until you give it the new code. It keeps what it already has, and that includes your seats in friends’ rooms.",
    verb: "Change the code",
    task: (pairer) => changeCode(pairer).then(onAdd),
  };
  return (
    <>
      <SyncStatus />
      {adding && isReady && <Invitation code={pairing.code} />}
      <DeviceList pairing={pairing} onUnpair={(name, key) => ask(unpairing(name, key))} />
      {!adding && (
        <Button variant="primary" icon={Plus} onClick={onAdd}>
          Add a device
        </Button>
      )}
      <div class="row even">
        <Button variant="ghost" size="small" icon={KeyRound} onClick={() => ask(changing)}>
          Change the code
        </Button>
        <Button variant="ghost" size="small" icon={Trash2} onClick={() => ask(deleting)}>
          Delete the server’s copy
        </Button>
      </div>
      {question && <Confirm {...question} onClose={() => ask(undefined)} />}
    </>
  );
}
