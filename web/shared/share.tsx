import { useLayoutEffect, useState } from "preact/hooks";
import { type Channel, listen, send } from "./channel";
import { Dialog } from "./Dialog";
import { toast } from "./toast";
import { type Message, useWords } from "./words";

const uncopied: Channel<string> = { name: "uncopied" };

export const hasShareSheet = (): boolean => "share" in navigator;

/** Over plain HTTP there is no navigator.clipboard, but the older command still works. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const area = document.createElement("textarea");
  area.value = text;
  area.readOnly = true;
  area.className = "visually-hidden";
  // Nothing outside a modal dialog can be selected.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** Whether the device's sheet opened. Closing it unused is the player's choice, and needs no other way. */
async function offerSheet(text: string): Promise<boolean> {
  try {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * Passes a link or a text on: by the share sheet, or else the clipboard, when it says `copied`, or else by showing it
 * to be copied by hand. Call it from a click.
 */
export async function share(text: string, copied: Message | string): Promise<void> {
  if (hasShareSheet() && (await offerSheet(text))) return;
  if (await copy(text)) toast(copied);
  else send(uncopied, text);
}

/** Shows what could not be shared. Each page has one. */
export function CopyByHand() {
  const t = useWords();
  const [text, setText] = useState("");
  useLayoutEffect(() => listen(uncopied, setText), []);
  if (!text) return null;
  return (
    <Dialog title={t("copy.byHand")} onClose={() => setText("")}>
      <p class="note">{t("copy.refused")}</p>
      <textarea
        class="input"
        aria-label={t("copy.text")}
        rows={5}
        readOnly
        autofocus
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  );
}
