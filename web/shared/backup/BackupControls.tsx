import { Download, Upload } from "lucide-preact";
import { Button } from "../Button";
import { chooseFile, readFile, saveFile } from "../files";
import { localDate } from "../time";
import { toast } from "../toast";
import { exportEverything, importEverything } from "./backup";
import { installsByHand } from "./lasting";

/** Import and Export, for a dialog's actions or a row. */
export function BackupButtons({ onImported }: { onImported?: () => void }) {
  async function importFile(file: File): Promise<void> {
    try {
      const news = await importEverything(await readFile(file));
      onImported?.();
      toast(news.length > 0 ? `Merged ${new Intl.ListFormat("en-GB").format(news)}.` : "Merged: nothing was new.");
    } catch (error) {
      const reason = (error as Error).message.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
      toast(`Nothing was imported from ${file.name}. ${reason}`, "error");
    }
  }
  const exportFile = async () => saveFile(`diplomat-${localDate()}.json`, await exportEverything(), "application/json");
  return (
    <>
      <Button icon={Upload} onClick={() => chooseFile(importFile)}>
        Import
      </Button>
      <Button icon={Download} onClick={exportFile}>
        Export all
      </Button>
    </>
  );
}

/** Goes beside the buttons. */
export function BackupNote() {
  return (
    <p class="note">
      All this is kept only in this browser, and Safari deletes it after seven days without a visit. Export now and
      then.
      {installsByHand() && " Or install the game: tap Share, then Add to Home Screen, and import your export there."}
    </p>
  );
}
