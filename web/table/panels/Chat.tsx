import { SendHorizontal, Volume2, VolumeX } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { useFollow } from "../hooks";
import type { State } from "../protocol";
import { otherPlayers } from "../session/others";
import type { Session } from "../session/session";
import { Scroller } from "../Tabs";

export function Chat({ session, state }: { session: Session; state: State }) {
  const [text, setText] = useState("");
  const box = useRef<HTMLElement>(null);
  const lines = session.chat.value;
  useFollow(box, lines.at(-1)?.number);
  const others = otherPlayers(state);

  async function say(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    // A refused line comes back to be mended.
    if (!(await session.send({ type: "chat", text }))) setText((since) => since || text);
  }

  return (
    <>
      <div class="mutes">
        {others.map(({ player, name }) => (
          <Button
            key={player}
            size="small"
            variant="ghost"
            icon={session.memory.isMuted(player) ? VolumeX : Volume2}
            aria-label={`Mute ${name}`}
            aria-pressed={session.memory.isMuted(player)}
            onClick={() => session.memory.toggleMute(player)}
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      <Scroller label="Chat messages" box={box}>
        <ol class="chat-lines">
          {lines.map((line) => (
            <li key={line.number}>
              <bdi class="speaker">{line.name}</bdi> <bdi>{line.text}</bdi>
            </li>
          ))}
        </ol>
        {lines.length === 0 && <p class="note empty">Nobody has said anything yet.</p>}
      </Scroller>
      {state.can.chat && (
        <form class="input-row say" onSubmit={say}>
          <input
            class="input"
            aria-label="Message"
            placeholder="Say something"
            autocomplete="off"
            enterkeyhint="send"
            maxLength={session.server.value?.maxChat}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button type="submit" class="icon-only" icon={SendHorizontal} aria-label="Send message" />
        </form>
      )}
    </>
  );
}
