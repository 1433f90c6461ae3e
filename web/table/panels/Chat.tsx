import { SendHorizontal, Volume2, VolumeX } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../../shared/Button";
import { player, useWords } from "../../shared/words";
import { useFollow } from "../hooks";
import { phrases, type State } from "../protocol";
import { otherPlayers } from "../session/others";
import type { Session } from "../session/session";
import { Scroller } from "../Tabs";

export function Chat({ session, state }: { session: Session; state: State }) {
  const t = useWords();
  const { unsaid } = session;
  const box = useRef<HTMLElement>(null);
  const lines = session.chat.value;
  useFollow(box, lines.at(-1)?.number);
  const others = otherPlayers(state);

  async function say(event: Event) {
    event.preventDefault();
    const text = unsaid.value;
    if (!text.trim()) return;
    unsaid.value = "";
    // A refused line comes back to be mended.
    if (!(await session.send({ type: "chat", text }))) unsaid.value ||= text;
  }

  return (
    <>
      <div class="mutes">
        {others.map(({ player: id, name }) => (
          <Button
            key={id}
            size="small"
            variant="ghost"
            icon={session.memory.isMuted(id) ? VolumeX : Volume2}
            aria-label={t("chat.mute", { who: player(name) })}
            aria-pressed={session.memory.isMuted(id)}
            onClick={() => session.memory.toggleMute(id)}
          >
            <bdi>{t(player(name))}</bdi>
          </Button>
        ))}
      </div>
      <Scroller label={t("chat.lines")} box={box}>
        <ol class="chat-lines">
          {lines.map((line) => (
            <li key={line.number}>
              <bdi class="speaker">{t(player(line.name))}</bdi> <bdi>{line.words ? t(line.words) : line.text}</bdi>
            </li>
          ))}
        </ol>
        {lines.length === 0 && <p class="note empty">{t("chat.empty")}</p>}
      </Scroller>
      {state.can.chat && state.strangers && (
        <div class="phrases">
          {phrases.map((phrase) => (
            <Button key={phrase.kind} size="small" onClick={() => session.send({ type: "chat", phrase: phrase.kind })}>
              {t(phrase)}
            </Button>
          ))}
        </div>
      )}
      {state.can.chat && !state.strangers && (
        <form class="input-row say" onSubmit={say}>
          <input
            class="input"
            aria-label={t("chat.message")}
            placeholder={t("chat.prompt")}
            autocomplete="off"
            enterkeyhint="send"
            maxLength={session.server.value?.maxChat}
            value={unsaid.value}
            onInput={(event) => {
              unsaid.value = event.currentTarget.value;
            }}
          />
          <Button type="submit" class="icon-only" icon={SendHorizontal} aria-label={t("chat.send")} />
        </form>
      )}
    </>
  );
}
