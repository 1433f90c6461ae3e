import { signal } from "@preact/signals";
import { announce } from "./announce";

type Kind = "info" | "error";

const current = signal<{ message: string; kind: Kind } | null>(null);
let timer = 0;

/** The ids of the open dialogs, the top one last. */
export const openDialogs = signal<string[]>([]);

/** Shows a passing message in place of the last one, and announces it. */
export function toast(message: string, kind: Kind = "info"): void {
  current.value = { message, kind };
  announce(message);
  clearTimeout(timer);
  timer = setTimeout(clearToast, 2500 + 45 * message.length);
}

export function clearToast(): void {
  current.value = null;
}

/** Only the topmost of the page and its dialogs draws the toast. */
export function Toasts({ dialog }: { dialog?: string }) {
  const shown = current.value;
  if (!shown || openDialogs.value.at(-1) !== dialog) return null;
  return (
    <div class="toasts" aria-hidden="true">
      <p key={shown.message} class={`toast ${shown.kind}`}>
        {shown.message}
      </p>
    </div>
  );
}
