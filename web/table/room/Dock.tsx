import { Eye, FastForward, Flag, Hand, Layers, Lightbulb, MessageCircleQuestionMark } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../shared/Button";
import type { Acting } from "../compose/draft";
import { Spinner } from "../Frame";
import { rankPlural } from "../words";
import type { Playing } from "./session";

export function Claims({ session, state }: Playing) {
  return (
    <>
      {state.can.claim?.map((rank) => (
        <Button
          key={rank}
          variant="primary"
          class="claim"
          icon={Layers}
          onClick={() => session.act({ type: "claim", rank })}
        >
          Claim the {rankPlural(rank)}
        </Button>
      ))}
    </>
  );
}

/** The actions that need nothing composed. */
export function QuickActions({ session, state, draft }: Acting) {
  const { can } = state;
  const passing = session.pending.value?.type === "pass";
  return (
    <>
      {state.hints && !state.tutorial && (
        <IconButton icon={Lightbulb} label="Hint" disabled={!can.hint} onClick={() => draft.takeHint()} />
      )}
      {can.skip ? (
        <Button icon={FastForward} aria-label="Skip the bots’ turns" onClick={() => session.send({ type: "skip" })}>
          Skip
        </Button>
      ) : (
        <Button
          icon={passing ? undefined : Flag}
          aria-disabled={!can.pass}
          onClick={() => can.pass && session.act({ type: "pass" })}
        >
          {passing && <Spinner />}
          Pass
        </Button>
      )}
    </>
  );
}

/** The foot of a small screen while the composer is closed, and of any screen for someone watching. */
export function Dock(acting: Acting) {
  const { state, draft } = acting;
  const dock = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The composer that had the focus has just closed.
    if (draft.begun.peek() && document.activeElement === document.body) {
      dock.current?.querySelector<HTMLElement>(`[data-mode=${draft.mode.peek()}]`)?.focus();
    }
  }, [draft]);
  if (!state.you) {
    return (
      <p class="dock watching">
        <Eye size={18} aria-hidden="true" />
        {state.paused ? "Paused until a player returns." : "You are watching. Hands stay hidden until the end."}
      </p>
    );
  }
  const variant = state.can.pass && !state.can.claim ? "primary" : undefined;
  return (
    <div class="dock" ref={dock}>
      <Claims {...acting} />
      <Button
        variant={variant}
        class="grow"
        data-mode="ask"
        icon={MessageCircleQuestionMark}
        onClick={() => draft.begin("ask")}
      >
        Ask
      </Button>
      <Button variant={variant} class="grow" data-mode="lay" icon={Hand} onClick={() => draft.begin("lay")}>
        Lay-out
      </Button>
      <QuickActions {...acting} />
    </div>
  );
}
