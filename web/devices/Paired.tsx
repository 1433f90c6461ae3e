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
import { type Label, type Message, msg, useWords } from "../shared/words";
import { inGroups, pairingLink } from "./code";
import { DeviceList } from "./DeviceList";
import { changeCode, deleteCopy, leave, type Pairer, removeDevice } from "./pair";
import { Problem, usePairingTask } from "./task";

interface Question {
  title: Message;
  text: Label;
  verb: Label;
  task(pairer: Pairer): unknown;
}

function Confirm({ title, text, verb, task, onClose }: Question & { onClose: () => void }) {
  const t = useWords();
  const { run, busy, problem } = usePairingTask();
  const agree = () =>
    run(async (pairer) => {
      await task(pairer);
      onClose();
    });
  const actions = (
    <>
      <Button onClick={onClose}>{t("common.cancel")}</Button>
      <CostlyButton variant="danger" unavailable={busy} onClick={agree}>
        {t(verb)}
      </CostlyButton>
    </>
  );
  return (
    <Dialog title={t(title)} onClose={onClose} actions={actions}>
      <p>{t(text)}</p>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}

function Invitation({ code }: { code: string }) {
  const t = useWords();
  const link = pairingLink(code);
  const note = t("devices.codeFile", { code: inGroups(code), link });
  return (
    <section class="stack invitation" aria-label={t("devices.add")}>
      <div class="shared-link">
        <QrCode link={link} />
        <div class="field">
          <p>{t("devices.onTheOther")}</p>
          <p class="pairing-code" translate={false}>
            <span>{inGroups(code).slice(0, 15)}</span>
            <wbr />
            <span>{inGroups(code).slice(15)}</span>
          </p>
        </div>
      </div>
      <CopyField label={t("devices.link")} value={link} />
      <p class="caution">{t.rich("devices.keepCode", { b: (text) => <b>{text}</b> })}</p>
      <Button onClick={() => saveFile("diplomat-code.txt", note)}>{t("devices.saveCode")}</Button>
    </section>
  );
}

const unpairing = (name: string, key?: string): Question =>
  key
    ? {
        title: msg("devices.unpairNamedTitle", { name }),
        text: "devices.unpairNamedText",
        verb: "devices.unpair",
        task: (pairer) => removeDevice(pairer, key),
      }
    : {
        title: msg("devices.unpairThisTitle"),
        text: "devices.unpairThisText",
        verb: "devices.unpair",
        task: leave,
      };

const deleting: Question = {
  title: msg("devices.deleteTitle"),
  text: "devices.deleteText",
  verb: "devices.deleteVerb",
  task: deleteCopy,
};

interface Props {
  pairing: Pairing;
  adding: boolean;
  onAdd: () => void;
}

export function Paired({ pairing, adding, onAdd }: Props) {
  const t = useWords();
  const [question, ask] = useState<Question>();
  // Until the first copy is on the server, another device would be told that the code is wrong.
  const isReady = pairingPart(usePage().store, "progress")?.code === pairing.code;
  const changing: Question = {
    title: msg("devices.changeTitle"),
    text: "devices.changeText",
    verb: "devices.change",
    task: (pairer) => changeCode(pairer).then(onAdd),
  };
  return (
    <>
      <SyncStatus />
      {adding && isReady && <Invitation code={pairing.code} />}
      <DeviceList pairing={pairing} onUnpair={(name, key) => ask(unpairing(name, key))} />
      {!adding && (
        <Button variant="primary" icon={Plus} onClick={onAdd}>
          {t("devices.add")}
        </Button>
      )}
      <div class="row even">
        <Button variant="ghost" size="small" icon={KeyRound} onClick={() => ask(changing)}>
          {t("devices.change")}
        </Button>
        <Button variant="ghost" size="small" icon={Trash2} onClick={() => ask(deleting)}>
          {t("devices.delete")}
        </Button>
      </div>
      {question && <Confirm {...question} onClose={() => ask(undefined)} />}
    </>
  );
}
