import { Lightbulb, type LucideIcon, Plus, Redo2, ScanEye, Undo2 } from "lucide-preact";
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
  const { session, help, moves, openDialog } = useSolitaire();
  const view = session.open.value?.view;
  const playing = view !== undefined && view.status !== "won";
  return (
    <nav class="toolbar" aria-label="Game">
      <Tool icon={Plus} label="New" title="New game (N)" enabled={Boolean(view)} run={() => openDialog("new")} />
      <Tool
        icon={ScanEye}
        label="Winnable?"
        title="Can this still be won? Looks at the stock (C)"
        enabled={playing}
        run={() => help.outlook()}
      />
      <Tool
        icon={Lightbulb}
        label="Hint"
        title="A hint that does not look at the stock (H)"
        enabled={playing}
        run={() => help.hint()}
      />
      <Tool icon={Undo2} label="Undo" title="Undo (U)" enabled={Boolean(view?.done)} run={() => moves.undo()} />
      <Tool
        icon={Redo2}
        label="Redo"
        title="Redo (Y)"
        enabled={view !== undefined && view.done < view.steps.length}
        run={() => moves.redo()}
      />
    </nav>
  );
}
