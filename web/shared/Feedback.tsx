import { MessageCircleQuestionMark, ShieldAlert } from "lucide-preact";
import { Button } from "./Button";
import { share } from "./share";
import { hostSetting } from "./site";
import { useWords } from "./words";

/** The host's contact with the report filled in, or null if there is none that a browser can open. */
function contactLink(contact: string, report: string): string | null {
  const isEmail = /^[^\s:/@]+@[^\s/@]+$/.test(contact);
  const address = isEmail ? `mailto:${contact}` : contact;
  if (!/^(https?:\/\/|mailto:)\S+$/i.test(address)) return null;
  const [base = "", ...fragment] = address.split("#");
  // Mail programs, and the new-issue forms of GitHub and its like, all read "body".
  return [`${base}${base.includes("?") ? "&" : "?"}body=${encodeURIComponent(report)}`, ...fragment].join("#");
}

interface Props {
  /** Leads to the game in question. It must hold nothing private, such as a seat's token. */
  link: string;
  /** Makes it a report of that room to the host. */
  room?: string;
  class?: string;
}

export function Feedback({ link, room, class: extra = "ghost small" }: Props) {
  const t = useWords();
  const [label, Icon] = room ? [t("feedback.room"), ShieldAlert] : [t("feedback.idea"), MessageCircleQuestionMark];
  const about = { link, browser: navigator.userAgent };
  const report = room ? t("feedback.roomReport", { room, ...about }) : t("feedback.ideaReport", about);
  const contact = hostSetting("contact");
  const href = contactLink(contact, report);
  if (href) {
    return (
      <a class={`button ${extra}`} href={href} target="_blank" rel="noreferrer">
        <Icon size={19} aria-hidden="true" />
        {label}
      </a>
    );
  }
  const done = contact ? t("feedback.sendTo", { contact }) : t("feedback.sendToHost");
  return (
    <Button class={extra} icon={Icon} onClick={() => share(report, done)}>
      {label}
    </Button>
  );
}
