import { type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../shared/announce";
import { classes, IconButton } from "../../shared/Button";
import { useWords } from "../../shared/words";
import { focusSlot } from "../board/hand";
import { useSolitaire } from "../play/solitaire";

interface Props {
  icon: LucideIcon;
  title: string;
  text?: string;
  /** What stands between the title and the text, when the text does not carry on the title's sentence. */
  joint?: string;
  /** What only a screen reader needs to be told. */
  spoken?: string;
  onClose?: () => void;
  /** For a wait that is often over before it could be read. */
  waiting?: boolean;
  /** Keeps it from screen readers, when the moves themselves are being read out. */
  quiet?: boolean;
  /** Its buttons need a row of their own on a phone. */
  crowded?: boolean;
  children?: ComponentChildren;
}

/** A message at the foot of the tableau, with its buttons. */
export function Banner({
  icon: Icon,
  title,
  text = "",
  joint = " ",
  spoken = "",
  onClose,
  waiting,
  quiet,
  crowded,
  children,
}: Props) {
  const t = useWords();
  const { session } = useSolitaire();
  const rest = joint + text;
  useEffect(() => {
    if (quiet) return;
    const timer = setTimeout(announce, waiting ? 600 : 0, `${title}${rest} ${spoken}`.trim());
    return () => clearTimeout(timer);
  }, [title, rest, spoken, waiting, quiet]);
  // When the banner goes from under the keyboard's focus, the board takes it.
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = section.current;
    return () => {
      if (element?.contains(document.activeElement)) focusSlot(session.open.peek()?.view.last ?? 0);
    };
  }, []);

  return (
    <section
      ref={section}
      class={classes("coach paper", waiting && "waiting", crowded && "crowded")}
      aria-label={t("solCoach.coach")}
    >
      <Icon class="coach-icon" size={20} aria-hidden="true" />
      <p>
        <strong>{title}</strong>
        <span>{rest}</span>
      </p>
      {children && <div class="coach-actions">{children}</div>}
      {onClose && <IconButton icon={X} size="small" label={t("solCoach.dismiss")} onClick={onClose} />}
    </section>
  );
}
