import { FolderOpen, Save } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { CopyField } from "../../shared/CopyField";
import { Dialog } from "../../shared/Dialog";
import { chooseFile, readFile, saveFile } from "../../shared/files";
import { reasonOf } from "../engine/searcher";
import { dealLink, positionLink } from "../game/links";
import { useSolitaire } from "../play/solitaire";

export function Share() {
  const { session, dealer, closeDialog } = useSolitaire();
  const { view } = session.current;
  const [error, setError] = useState("");
  const open = async (file: File) => {
    try {
      await dealer.openRecord(await readFile(file));
      closeDialog();
    } catch (refusal) {
      setError(`${file.name} does not open. ${reasonOf(refusal)}`);
    }
  };
  return (
    <Dialog title="Links and files" onClose={closeDialog}>
      <CopyField label="Link to this deal" value={dealLink(view)} />
      {view.moves.length > 0 && (
        <CopyField label="Link to this position" hint="It carries your moves so far." value={positionLink(view)} />
      )}
      <div class="field">
        <p class="note">A record is the deal and its moves, as a text file.</p>
        <div class="row even">
          <Button icon={Save} onClick={() => saveFile(`${view.game}-${view.deal || "game"}.txt`, view.record)}>
            Save record
          </Button>
          <Button icon={FolderOpen} onClick={() => chooseFile(open)}>
            Open record
          </Button>
        </div>
        {error && (
          <p class="field-error" role="alert">
            {error}
          </p>
        )}
      </div>
    </Dialog>
  );
}
