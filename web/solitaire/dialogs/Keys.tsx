import { Dialog } from "../../shared/Dialog";
import { keys } from "../board/keyboard";
import { closeDialog } from "./route";

export function Keys() {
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
