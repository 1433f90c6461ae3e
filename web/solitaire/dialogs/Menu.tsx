import {
  BookOpen,
  CalendarDays,
  ChartColumn,
  GraduationCap,
  House,
  Keyboard,
  type LucideIcon,
  RotateCcw,
  SearchCheck,
  Settings,
  Share2,
} from "lucide-preact";
import { Dialog } from "../../shared/Dialog";
import { Feedback } from "../../shared/Feedback";
import { installsByHand } from "../../shared/lasting";
import { InstallButton } from "../../shared/page/InstallButton";
import { sitePath } from "../../shared/site";
import { positionLink } from "../game/links";
import { useSolitaire } from "../play/solitaire";
import { Par } from "./Par";

export function Menu() {
  const { session, moves, dealer, openDialog, closeDialog, leaveFor } = useSolitaire();
  const { view } = session.current;
  const entries: [LucideIcon, string, (() => void) | false][] = [
    [CalendarDays, "Daily deals", () => openDialog("calendar")],
    [ChartColumn, "Statistics", () => openDialog("statistics")],
    [Settings, "Settings", () => openDialog("settings")],
    [RotateCcw, "Restart deal", view.done > 0 && (() => leaveFor(() => moves.rewind(0)))],
    [SearchCheck, "Review game", view.done > 0 && (() => openDialog(view.status === "won" ? "story" : "review"))],
    [Share2, "Links and files", () => openDialog("share")],
    [BookOpen, "How to play", () => openDialog("rules")],
    [GraduationCap, "Guided game", () => leaveFor(() => dealer.startGuide())],
    [Keyboard, "Keys", () => openDialog("keys")],
  ];
  return (
    <Dialog title="Menu" onClose={closeDialog}>
      <div class="menu">
        {entries.map(([Icon, label, run]) => (
          <button key={label} type="button" class="tile" disabled={!run} onClick={run || undefined}>
            <Icon size={24} aria-hidden="true" />
            {label}
          </button>
        ))}
      </div>
      <Par />
      {installsByHand() && <p class="note">To install it on an iPhone or iPad, tap Share, then Add to Home Screen.</p>}
      <div class="row menu-foot">
        <InstallButton />

        <a class="button ghost small" href={sitePath()}>
          <House size={19} aria-hidden="true" />
          Home
        </a>
        <Feedback link={positionLink(view)} />
      </div>
    </Dialog>
  );
}
