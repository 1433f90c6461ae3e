import { type Signal, signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";
import { announce } from "./announce";
import { type Channel, listen, send } from "./channel";
import { requiredContext } from "./context";
import type { Message, Words } from "./words";

export interface Toast {
  message: string;
  kind: "info" | "error";
}

const toasts: Channel<{ message: Message | string; kind: Toast["kind"] } | null> = { name: "toast" };

/** Shows a passing message in place of the last one, and announces it. */
export function toast(message: Message | string, kind: Toast["kind"] = "info"): void {
  send(toasts, { message, kind });
}

export const clearToast = (): void => send(toasts, null);

export interface Toaster {
  shown: Signal<Toast | null>;
  /** The places that could draw it: the page's, and one for each open dialog, the top one last. */
  places: Signal<string[]>;
}

export function startToaster(t: Words): Toaster {
  const shown = signal<Toast | null>(null);
  let timer = 0;
  listen(toasts, (toast) => {
    clearTimeout(timer);
    const message = typeof toast?.message === "object" ? t(toast.message) : toast?.message;
    shown.value = toast && message ? { ...toast, message } : null;
    if (!message) return;
    announce(message);
    timer = setTimeout(clearToast, 2500 + 45 * message.length);
  });
  return { shown, places: signal([]) };
}

export const [ToasterContext, useToaster] = requiredContext<Toaster>();

/** Only the topmost of the page and its dialogs draws the toast. */
export function ToastPlace({ lowest }: { lowest?: boolean }) {
  const id = useId();
  const { shown, places } = useToaster();
  useLayoutEffect(() => {
    places.value = lowest ? [id, ...places.peek()] : [...places.peek(), id];
    return () => {
      places.value = places.peek().filter((place) => place !== id);
    };
  }, [id]);
  if (!shown.value || places.value.at(-1) !== id) return null;
  return (
    <div class="toasts" aria-hidden="true">
      <p key={shown.value.message} class={`toast ${shown.value.kind}`}>
        {shown.value.message}
      </p>
    </div>
  );
}
