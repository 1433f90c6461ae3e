import {
  BookOpen,
  CalendarDays,
  ChartColumn,
  Download,
  GraduationCap,
  House,
  Keyboard,
  type LucideIcon,
  RotateCcw,
  SearchCheck,
  Settings,
  Share2,
} from "lucide-preact";
import { Button } from "../../shared/Button";
import { installsByHand } from "../../shared/backup/lasting";
import { Dialog } from "../../shared/Dialog";
import { Feedback } from "../../shared/Feedback";
import { install, installOffer } from "../../shared/offline";
import { hostSetting, sitePath } from "../../shared/site";
import { restart } from "../game/actions";
import { positionLink } from "../game/links";
import { startGuide } from "../game/open";
import { current } from "../game/session";

import { Par } from "./Par";
import { closeDialog, leaveFor, openDialog } from "./route";

export function Menu() {
  const { view } = current();
  const entries: [LucideIcon, string, (() => void) | false][] = [
    [CalendarDays, "Daily deals", () => openDialog("calendar")],
    [ChartColumn, "Statistics", () => openDialog("statistics")],
    [Settings, "Settings", () => openDialog("settings")],
    [RotateCcw, "Restart deal", view.done > 0 && (() => leaveFor(restart))],
    [SearchCheck, "Review game", view.done > 0 && (() => openDialog(view.status === "won" ? "story" : "review"))],
    [Share2, "Links and files", () => openDialog("share")],
    [BookOpen, "How to play", () => openDialog("rules")],
    [GraduationCap, "Guided game", () => leaveFor(startGuide)],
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
        {installOffer.value && (
          <Button variant="ghost" size="small" icon={Download} onClick={install}>
            Install
          </Button>
        )}
        {!hostSetting("standalone") && (
          <a class="button ghost small" href={sitePath()}>
            <House size={19} aria-hidden="true" />
            Home
          </a>
        )}
        <Feedback link={positionLink(view)} />
      </div>
    </Dialog>
  );
}
