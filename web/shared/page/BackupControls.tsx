import { Download, TriangleAlert, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { chooseFile, readFile, saveFile } from "../files";
import { exportEverything, importItems, readExport } from "../store/backup";
import type { Item } from "../store/collection";
import { toast } from "../toast";
import { type Page, usePage } from "./page";

async function exportFile({ store, clock }: Page, withSeats: boolean): Promise<void> {
  const { text, whole } = await exportEverything(store, withSeats);
  saveFile(`diplomat-${clock.today.value}.json`, text, "application/json");
  if (!whole) toast("This browser's storage could not be read, so the file has only what is on this page.", "error");
}

function ExportButton({ label, size }: { label: string; size?: "small" }) {
  const page = usePage();
  const [asking, setAsking] = useState(false);
  async function begin(): Promise<void> {
    const secrets = page.store.collections.filter(({ secret }) => secret);
    await page.store.load(...secrets);
    if (secrets.some((collection) => page.store.values(collection).length > 0)) setAsking(true);
    else await exportFile(page, false);
  }
  function finish(withSeats: boolean): void {
    setAsking(false);
    void exportFile(page, withSeats);
  }
  const actions = (
    <>
      <Button onClick={() => finish(true)}>Include my seats</Button>
      <Button variant="primary" autofocus onClick={() => finish(false)}>
        Leave them out
      </Button>
    </>
  );
  return (
    <>
      <Button icon={Download} size={size} onClick={begin}>
        {label}
      </Button>
      {asking && (
        <Dialog title="Your seats too?" onClose={() => setAsking(false)} actions={actions}>
          <p>
            You have seats in rooms with friends. If they are in the file, anyone who gets it can see your cards there
            and play as you.
          </p>
        </Dialog>
      )}
    </>
  );
}

/** Import and Export, for a dialog's actions or a row. `check` throws if the page's own rules refuse an item. */
export function BackupButtons({ check }: { check?: (item: Item) => void }) {
  const { store, holdings } = usePage();
  async function importFile(file: File): Promise<void> {
    try {
      const items = readExport(await readFile(file), holdings);
      if (check) items.forEach(check);
      const news = await importItems(store, items);
      toast(news.length > 0 ? `Merged ${new Intl.ListFormat("en-GB").format(news)}.` : "Merged: nothing was new.");
    } catch (error) {
      const reason = (error as Error).message.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
      toast(`Nothing was imported from ${file.name}. ${reason}`, "error");
    }
  }
  return (
    <>
      <Button icon={Upload} onClick={() => chooseFile(importFile)}>
        Import
      </Button>
      <ExportButton label="Export all" />
    </>
  );
}

/** Stays above the page for as long as the browser will not store. */
export function UnsavedNotice() {
  if (!usePage().store.failing.value) return null;
  return (
    <aside class="unsaved" aria-label="Not being saved">
      <TriangleAlert size={18} aria-hidden="true" />
      <p role="alert">Not being saved: this browser's storage is full or blocked.</p>
      <ExportButton label="Export" size="small" />
    </aside>
  );
}
