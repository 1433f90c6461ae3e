import { Download, TriangleAlert, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { chooseFile, readFile, saveFile } from "../files";
import { exportEverything, importItems, readExport } from "../store/backup";
import type { Item } from "../store/collection";
import { toast } from "../toast";
import { allOf, causeOf, msg, useWords } from "../words";
import { type Page, usePage } from "./page";

async function exportFile({ store, clock }: Page, withSeats: boolean): Promise<void> {
  const { text, whole } = await exportEverything(store, withSeats);
  saveFile(`diplomat-${clock.today.value}.json`, text, "application/json");
  if (!whole) toast(msg("backup.partial"), "error");
}

function ExportButton({ label, size }: { label: string; size?: "small" }) {
  const t = useWords();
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
      <Button onClick={() => finish(true)}>{t("backup.withSeats")}</Button>
      <Button variant="primary" autofocus onClick={() => finish(false)}>
        {t("backup.withoutSeats")}
      </Button>
    </>
  );
  return (
    <>
      <Button icon={Download} size={size} onClick={begin}>
        {label}
      </Button>
      {asking && (
        <Dialog title={t("backup.seatsTitle")} onClose={() => setAsking(false)} actions={actions}>
          <p>{t("backup.seatsText")}</p>
        </Dialog>
      )}
    </>
  );
}

/** Import and Export, for a dialog's actions or a row. `check` throws a Refusal if the page's own rules refuse an item. */
export function BackupButtons({ check }: { check?: (item: Item) => void }) {
  const t = useWords();
  const { store, holdings } = usePage();
  async function importFile(file: File): Promise<void> {
    try {
      const items = readExport(await readFile(file), holdings);
      if (check) items.forEach(check);
      const news = await importItems(store, items);
      toast(news.length > 0 ? msg("backup.merged", { news: allOf(news) }) : msg("backup.nothingNew"));
    } catch (error) {
      toast(msg("backup.failed", { file: file.name, cause: causeOf(error) }), "error");
    }
  }
  return (
    <>
      <Button icon={Upload} onClick={() => chooseFile(importFile)}>
        {t("backup.import")}
      </Button>
      <ExportButton label={t("backup.exportAll")} />
    </>
  );
}

/** Stays above the page for as long as the browser will not store. */
export function UnsavedNotice() {
  const t = useWords();
  if (!usePage().store.failing.value) return null;
  return (
    <aside class="unsaved" aria-label={t("storage.unsaved")}>
      <TriangleAlert size={18} aria-hidden="true" />
      <p role="alert">{t("storage.unsavedWhy")}</p>
      <ExportButton label={t("backup.export")} size="small" />
    </aside>
  );
}
