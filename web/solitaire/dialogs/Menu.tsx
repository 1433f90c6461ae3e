import {
  BookOpen,
  CalendarDays,
  ChartColumn,
  GraduationCap,
  House,
  Keyboard,
  type LucideIcon,
  RotateCcw,
  ScanEye,
  SearchCheck,
  Settings,
  Share2,
} from "lucide-preact";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Feedback } from "../../shared/Feedback";
import { installsByHand } from "../../shared/lasting";
import { useMedia } from "../../shared/media";
import { InstallButton } from "../../shared/page/InstallButton";
import { sitePath } from "../../shared/site";
import { useWords } from "../../shared/words";
import { positionLink } from "../game/links";
import { useSolitaire } from "../play/solitaire";

export function Menu() {
  const t = useWords();
  const { session, moves, dealer, help, hasKeyboard, openDialog, closeDialog, leaveFor } = useSolitaire();
  const { view } = session.current;
  // Browsers do not tell of a keyboard, but a mouse or a touchpad nearly always has one beside it.
  const showsKeys = !useMedia("(pointer: coarse) and (any-hover: none)") || hasKeyboard.value;
  const entries: [LucideIcon, string, (() => void) | false][] = [
    [ScanEye, t("solMenu.winnable"), view.status !== "won" && (() => leaveFor(() => help.outlook()))],
    [SearchCheck, t("solMenu.reviewGame"), view.done > 0 && (() => openDialog("review"))],
    [RotateCcw, t("solMenu.restartDeal"), view.done > 0 && (() => leaveFor(() => moves.rewind(0)))],
    [CalendarDays, t("solMenu.dailies"), () => openDialog("calendar")],
    [ChartColumn, t("common.statistics"), () => openDialog("statistics")],
    [Settings, t("common.settings"), () => openDialog("settings")],
    [Share2, t("solMenu.links"), () => openDialog("share")],
    [BookOpen, t("solMenu.howToPlay"), () => openDialog("rules")],
    [GraduationCap, t("solMenu.guided"), () => leaveFor(() => dealer.startGuide())],
  ];
  return (
    <Dialog title={t("solBoard.menu")} onClose={closeDialog}>
      <div class="menu">
        {entries.map(([Icon, label, run]) => (
          <button key={label} type="button" class="tile" disabled={!run} onClick={run || undefined}>
            <Icon size={24} aria-hidden="true" />
            {label}
          </button>
        ))}
      </div>
      {installsByHand() && <p class="note">{t("solMenu.installByHand")}</p>}
      <div class="row menu-foot">
        <InstallButton />
        {showsKeys && (
          <Button variant="ghost" size="small" icon={Keyboard} onClick={() => openDialog("keys")}>
            {t("solMenu.keys")}
          </Button>
        )}
        <a class="button ghost small" href={sitePath()}>
          <House size={19} aria-hidden="true" />
          {t("solMenu.homePage")}
        </a>
        <Feedback link={positionLink(view)} />
      </div>
    </Dialog>
  );
}
