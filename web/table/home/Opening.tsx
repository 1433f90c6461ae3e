import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { storageFailing } from "../../shared/storage";
import { Failure, Waiting } from "../Frame";
import { script } from "../learn/lesson";
import { roomPath, seatPath } from "../links";
import { makeRoom } from "../net/api";
import type { NewRoom } from "../protocol";
import { choices, keepVisit } from "../stored";
import { errorText } from "../words";

/** The room that ?play, ?friends or ?tutorial asks for. */
export function openingIn(query: URLSearchParams): NewRoom | undefined {
  const { level, opponents, deck, aids, pace } = choices.value;
  const name = choices.value.name.trim() || "Guest";
  if (query.has("play"))
    return { name, bots: Array(opponents).fill(level), settings: { ranks: deck, aids, pace }, start: true };
  if (query.has("friends")) return { name };
  if (query.has("tutorial")) return { name, script, settings: { aids: "notebook", pace: "slow" } };
}

/** Makes a room and goes to it. */
export function Opening({ request }: { request: NewRoom }) {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    makeRoom(request).then(
      ({ room, token }) => {
        keepVisit(room, { token, seated: true });
        location.replace(storageFailing.value ? seatPath(room, token) : roomPath(room));
      },
      (error) => setProblem(errorText(error)),
    );
  }, [request]);
  if (!problem) return <Waiting>Setting the table…</Waiting>;
  return (
    <Failure title="The table could not be set" reason={problem}>
      <Button onClick={() => location.reload()}>Try again</Button>
    </Failure>
  );
}
