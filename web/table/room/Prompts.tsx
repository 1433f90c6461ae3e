import { Bot, FastForward, Layers, Lightbulb } from "lucide-preact";
import { Button } from "../../shared/Button";
import { CostlyButton } from "../../shared/guard";
import { player, theRank, useWords } from "../../shared/words";
import type { Acting } from "../draft/draft";
import { bdi } from "../Frame";
import { useShortcuts } from "../hooks";
import { Hurry } from "./Hurry";
import { AlertOffer } from "./notify";

/** The buttons that come and go with the position. */
export function Prompts({ session, state, knowledge }: Acting) {
  const t = useWords();
  const { claim = [], skip } = state.can;
  const collecting = knowledge.collecting.value;
  const proved = collecting ? [collecting] : knowledge.provedRanks.value;
  const [claimable] = claim;
  const [collectable] = proved;
  const skipBots = () => session.send({ type: "skip" });
  useShortcuts({
    "alt+c": claimable
      ? () => session.act({ type: "claim", rank: claimable })
      : Boolean(collectable) && (() => knowledge.collect(collectable ?? "")),
    "alt+s": skip && skipBots,
  });
  return (
    <div class="prompts">
      <Hurry session={session} state={state} />
      {!state.autoClaim &&
        !collecting &&
        claim.map((rank) => (
          <CostlyButton
            key={rank}
            variant="primary"
            class="claim"
            icon={Layers}
            onClick={() => session.act({ type: "claim", rank })}
          >
            {t("room.claim", { ranks: theRank(rank) })}
          </CostlyButton>
        ))}
      {proved.map((rank) => (
        <CostlyButton
          key={rank}
          variant="primary"
          class="claim"
          icon={Layers}
          unavailable={Boolean(collecting)}
          onClick={() => knowledge.collect(rank)}
        >
          {t("room.collect", { ranks: theRank(rank) })}
        </CostlyButton>
      ))}
      {state.can.standIn && (
        <CostlyButton icon={Bot} onClick={() => session.send({ type: "standIn" })}>
          <span>
            {t.rich("room.letBotPlay", {
              who: player(state.seats.find((seat) => seat.idle && !seat.bot)?.name ?? ""),
              bdi,
            })}
          </span>
        </CostlyButton>
      )}
      {state.can.back && (
        <Button variant="primary" onClick={() => session.send({ type: "back" })}>
          {t("room.back")}
        </Button>
      )}
      {state.settings.slow && !state.can.pass && <AlertOffer session={session} />}
      {skip && (
        <Button icon={FastForward} aria-label={t("room.skipBots")} onClick={skipBots}>
          {t("room.skip")}
        </Button>
      )}
    </div>
  );
}

/** Why the hint suggests what it does, until the game moves on. */
export function HintReason({ game, draft }: Acting) {
  const t = useWords();
  const hint = draft.hint.value;
  if (hint?.step !== game.position.step) return null;
  return (
    <p class="hint-reason">
      <Lightbulb size={16} role="img" aria-label="Hint:" /> {t.rich(hint.words)}
    </p>
  );
}
