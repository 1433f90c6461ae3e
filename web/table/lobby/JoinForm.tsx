import "./lobby.css";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { TextField } from "../../shared/fields";
import { useWords } from "../../shared/words";
import { maxName } from "../protocol";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";

/** Asks for a seat: a name is all that anyone gives. */
export function JoinForm({ session, type, label }: { session: Session; type: "join" | "joinNext"; label: string }) {
  const t = useWords();
  const { choices } = useTabletop();
  const [name, setName] = useState(choices.value.name);
  const [busy, setBusy] = useState(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    if (await session.send({ type, name })) choices.choose({ name: name.trim() });
    setBusy(false);
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <TextField
        label={t("lobby.yourName")}
        value={name}
        onChange={setName}
        maxLength={maxName}
        autocomplete="nickname"
        autofocus
      />
      <Button type="submit" variant="primary">
        {label}
      </Button>
    </form>
  );
}
