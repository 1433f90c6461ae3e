import { MessageCircleQuestionMark, ShieldAlert } from "lucide-preact";
import { Button } from "./Button";
import { share } from "./share";
import { hostSetting } from "./site";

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
  const [label, Icon] = room
    ? ["Report this room", ShieldAlert]
    : ["Something odd, or an idea?", MessageCircleQuestionMark];
  const report = `${room ? `Room: ${room}\nWhat is wrong in it:` : "What I saw, or my idea:"}\n\n\nGame: ${link}\nBrowser: ${navigator.userAgent}\n`;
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
  const done = `A report with this game's link is copied. Send it to ${contact || "whoever runs this site"}.`;
  return (
    <Button class={extra} icon={Icon} onClick={() => share(report, done)}>
      {label}
    </Button>
  );
}
