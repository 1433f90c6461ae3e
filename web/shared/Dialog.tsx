import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Announcer } from "./announce";
import { classes, IconButton } from "./Button";
import { catchBack } from "./back";
import { landing } from "./focus";
import { ToastPlace } from "./toast";
import { useWords } from "./words";

interface Props {
  title: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
  /** Buttons that stay in view below the body. */
  actions?: ComponentChildren;
  wide?: boolean;
  class?: string;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet. Back closes it. */
export function Dialog({ title, onClose, children, actions, wide, class: extra }: Props) {
  const t = useWords();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    catchBack();
    if (!element?.querySelector("[autofocus]")) element?.querySelector<HTMLElement>(".dialog-body")?.focus();
    // Closing gives the focus back to what had it.
    return () => element?.close();
  }, [id]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way to do the same.
    <dialog
      ref={dialog}
      class={classes("dialog paper", wide && "wide", extra)}
      aria-labelledby={id}
      onCancel={(event) => {
        // A file picker inside sends its own cancel event, which bubbles.
        if (event.target === dialog.current) onClose();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label={t("common.close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="dialog-body stack" tabIndex={0} {...landing}>
        {children}
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
      <ToastPlace />
      <Announcer />
    </dialog>
  );
}
