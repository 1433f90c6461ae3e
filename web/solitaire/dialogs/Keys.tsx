import { Dialog } from "../../shared/Dialog";
import { keys } from "../play/keyboard";
import { useSolitaire } from "../play/solitaire";

export function Keys() {
  const { closeDialog } = useSolitaire();
  return (
    <Dialog title="Keys" onClose={closeDialog}>
      <dl class="keys">
        {keys.map(({ names, shown, does }) => (
          <div key={does}>
            <dt>
              {(shown ?? names.map((name) => name.toUpperCase())).map((name) =>
                name === "…" ? name : <kbd key={name}>{name}</kbd>,
              )}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
