import { CalendarClock, Zap } from "lucide-preact";
import { Dialog } from "../../shared/Dialog";
import { sitePath } from "../../shared/site";

/** The way to an open table. */
export function WithAnyone({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Play with anyone" onClose={onClose}>
      <p>You sit down with whoever else has asked. Everyone is given a name, and the chat is a few set phrases.</p>
      <div class="field">
        <a class="button primary large" href={sitePath("table/?anyone=live")}>
          <Zap size={20} aria-hidden="true" /> Play now
        </a>
        <p class="note">About 20 minutes. Bots take the seats that are still open after 30 seconds.</p>
      </div>
      <div class="field">
        <a class="button large" href={sitePath("table/?anyone=slow")}>
          <CalendarClock size={20} aria-hidden="true" /> Play a slow game
        </a>
        <p class="note">You have a day for each turn. The table waits for people, and you can close the page.</p>
      </div>
    </Dialog>
  );
}
