import { FolderOpen, Save } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { CopyField } from "../../shared/CopyField";
import { Dialog } from "../../shared/Dialog";
import { chooseFile, readFile, saveFile } from "../../shared/files";
import { causeOf, type Message, msg, sentences, useWords } from "../../shared/words";
import { challengeLink, dealLink, positionLink } from "../game/links";
import { useSolitaire } from "../play/solitaire";

export function Share() {
  const t = useWords();
  const { session, dealer, closeDialog } = useSolitaire();
  const { view, save } = session.current;
  const [error, setError] = useState<Message>();
  const open = async (file: File) => {
    try {
      await dealer.openRecord(await readFile(file));
      closeDialog();
    } catch (refusal) {
      setError(sentences([msg("solMenu.fileFailed", { file: file.name }), causeOf(refusal)]));
    }
  };
  return (
    <Dialog title={t("solMenu.links")} onClose={closeDialog}>
      <CopyField label={t("solMenu.dealLink")} value={dealLink(view)} />
      {view.moves.length > 0 && (
        <CopyField label={t("solMenu.positionLink")} hint={t("solMenu.positionLinkHint")} value={positionLink(view)} />
      )}
      {session.won.value && !save.continued && (
        <CopyField
          label={t("solMenu.challengeLink")}
          hint={t("solMenu.challengeLinkHint")}
          value={challengeLink(view, save)}
        />
      )}
      <div class="field">
        <p class="note">{t("solMenu.record")}</p>
        <div class="row even">
          <Button icon={Save} onClick={() => saveFile(`${view.game}-${view.deal || "game"}.txt`, view.record)}>
            {t("solMenu.saveRecord")}
          </Button>
          <Button icon={FolderOpen} onClick={() => chooseFile(open)}>
            {t("solMenu.openRecord")}
          </Button>
        </div>
        {error && (
          <p class="field-error" role="alert">
            {t(error)}
          </p>
        )}
      </div>
    </Dialog>
  );
}
