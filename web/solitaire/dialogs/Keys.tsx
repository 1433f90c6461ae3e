import { Dialog } from "../../shared/Dialog";
import { useWords } from "../../shared/words";
import { keys } from "../play/keyboard";
import { useSolitaire } from "../play/solitaire";

export function Keys() {
  const t = useWords();
  const { closeDialog } = useSolitaire();
  return (
    <Dialog title={t("solMenu.keys")} onClose={closeDialog}>
      <dl class="keys">
        {keys.map(({ names, shown, does }) => (
          <div key={does.kind}>
            <dt>
              {(shown ?? names.map((name) => name.toUpperCase())).map((name) =>
                name === "…" ? name : <kbd key={name}>{typeof name === "string" ? name : t(name)}</kbd>,
              )}
            </dt>
            <dd>{t(does)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
