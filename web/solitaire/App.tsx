import { signal } from "@preact/signals";
import { Button, classes } from "../shared/Button";
import { Board } from "./board/Board";
import { Dialogs } from "./dialogs/Dialogs";
import { settings } from "./game/settings";
import { Header } from "./Header";
import { Toolbar } from "./Toolbar";

/** Why the game could not start, or "". */
export const startFailure = signal("");

export function App() {
  if (startFailure.value) {
    return (
      <main class="failure paper panel stack">
        <h1>The game could not start</h1>
        <p>Check your connection, and that this browser is up to date and allows WebAssembly.</p>
        <p class="note">{startFailure.value}</p>
        <Button variant="primary" onClick={() => location.reload()}>
          Try again
        </Button>
      </main>
    );
  }
  return (
    <div class={classes("solitaire", settings.value.leftHanded && "left-handed")}>
      <Header />
      <Board />
      <Toolbar />
      <Dialogs />
    </div>
  );
}
