import { Lightbulb, type LucideIcon, Plus, Redo2, Search, Undo2 } from "lucide-preact";
import { type Label, msg, useWords } from "../../shared/words";
import { useSolitaire } from "../play/solitaire";

interface Props {
  icon: LucideIcon;
  label: string;
  title: string;
  enabled: boolean;
  run: () => void;
}

/** It is never truly disabled, which would drop the keyboard's focus at the end of a row of undos. */
function Tool({ icon: Icon, label, title, enabled, run }: Props) {
  return (
    <button type="button" class="tool" title={title} aria-disabled={!enabled} onClick={() => enabled && run()}>
      <Icon size={22} aria-hidden="true" />
      {label}
    </button>
  );
}

export function Toolbar() {
  const t = useWords();
  const { session, help, moves, openDialog } = useSolitaire();
  const view = session.open.value?.view;
  const withKey = (action: Label, key: string) => t("solBoard.withKey", { action: msg(action), key });
  const playing = view !== undefined && view.status !== "won";
  return (
    <nav class="toolbar" aria-label={t("solBoard.game")}>
      <Tool
        icon={Plus}
        label={t("solBoard.new")}
        title={withKey("solMenu.newGame", "N")}
        enabled={Boolean(view)}
        run={() => openDialog("new")}
      />
      <Tool
        icon={Search}
        label={t("solBoard.find")}
        title={withKey("solBoard.findCard", "/")}
        enabled={playing}
        run={() => openDialog("find")}
      />
      <Tool
        icon={Lightbulb}
        label={t("solBoard.hint")}
        title={withKey("solBoard.fairHint", "H")}
        enabled={playing}
        run={() => help.hint()}
      />
      <Tool
        icon={Undo2}
        label={t("solBoard.undo")}
        title={withKey("solBoard.undo", "U")}
        enabled={Boolean(view?.done)}
        run={() => moves.undo()}
      />
      <Tool
        icon={Redo2}
        label={t("solBoard.redo")}
        title={withKey("solBoard.redo", "Y")}
        enabled={view !== undefined && view.done < view.steps.length}
        run={() => moves.redo()}
      />
    </nav>
  );
}
