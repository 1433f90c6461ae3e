import { toast } from "./toast";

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

/** Copies text and says so. Call it from a click. */
export async function copyText(text: string, done = "Copied."): Promise<boolean> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  if (copied) toast(done);
  else toast("This browser would not copy it. Select the text and copy it yourself.", "error");
  return copied;
}
