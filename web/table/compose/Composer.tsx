import "./composer.css";
import { Flag, Hand, Lightbulb, MessageCircleQuestionMark } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classes, IconButton } from "../../shared/Button";
import { landing } from "../../shared/focus";
import { CostlyButton } from "../../shared/guard";
import { toast } from "../../shared/toast";
import { type Message, msg, theCard, useWords } from "../../shared/words";
import type { Acting } from "../draft/draft";
import { Spinner } from "../Frame";
import { useShortcuts } from "../hooks";
import { ownerOf } from "../odds";
import { nameOf } from "../phrases";
import { Question } from "./Question";

/** The limit on a turn's questions is mentioned only when it is near. */
const fewQuestions = 5;
/** Nobody has seen a reading that is newer than this. */
const glanceMs = 150;
const notYourTurn = msg("compose.notYourTurn");

/** Why the question cannot be asked, if it cannot. With "" the cause is already on the screen, or about to be. */
function askObstacle({ state, draft }: Acting): Message | "" | undefined {
  if (!state.can.pass) return notYourTurn;
  if (!state.can.ask) return msg("compose.noQuestions");
  if (!draft.question.value.trim()) return msg("compose.nothingYet");
  if (!draft.meaning.value) return "";
  if (draft.reading.value?.to === state.you) return msg("compose.ownName");
}

function layObstacle({ state, draft }: Acting): Message | undefined {
  const card = draft.card.value;
  if (!state.can.pass) return notYourTurn;
  if (!card) return msg(draft.lit.value.length > 1 ? "compose.justOne" : "compose.tapOne");
  if (!state.can.lay?.includes(card)) return msg("compose.inNoHand", { card: theCard(card) });
}

/** The question box and the buttons that end in an action. None of them ever takes another's place. */
export function Composer({ children, ...acting }: Acting & { children?: ComponentChildren }) {
  const t = useWords();
  const { session, state, game, draft, knowledge } = acting;
  const pending = session.pending.value?.type;
  const obstacleTo = (type: "ask" | "lay") => (type === "ask" ? askObstacle : layObstacle)(acting);
  const name = nameOf(session.roster.value, draft.target.value);
  const proved = ownerOf(knowledge.odds.value, draft.card.value) === draft.target.value;
  const foremost = draft.hint.value?.kind ?? (proved || draft.wantsLayOut.value ? "lay" : "ask");

  function send(type: "ask" | "lay"): void {
    // Asked afresh: Enter can follow a keystroke before the page is drawn again.
    const obstacle = obstacleTo(type);
    if (obstacle === undefined) draft.send(type);
    else if (obstacle === "") draft.read(true);
    else if (!session.hasJustActed()) toast(obstacle);
  }
  const pass = () => session.act({ type: "pass" });
  useShortcuts({
    "alt+l": () => send("lay"),
    "alt+p": state.can.pass && pass,
    "alt+h": state.can.hint && (() => draft.takeHint()),
  });
  const sender = (type: "ask" | "lay") => ({
    class: classes(`send send-${type}`, (obstacleTo(type) !== undefined || pending) && "unavailable"),
    variant: foremost === type ? ("primary" as const) : undefined,
    "aria-disabled": obstacleTo(type) !== undefined || Boolean(pending),
    unavailable: !state.can.pass,
    onRefused: () => send(type),
    onClick: () => send(type),
  });

  return (
    <section class={classes("composer paper", state.can.pass && "ready")} aria-label={t("compose.title")} {...landing}>
      {children}
      <div class="composer-words">
        <Question
          {...acting}
          onEnter={() =>
            (!draft.meaning.value || performance.now() - draft.readAt > glanceMs) &&
            send(draft.wantsLayOut.value ? "lay" : "ask")
          }
        />
        {state.can.pass && game.questionsLeft <= fewQuestions && (
          <p class="note questions-left">{t("compose.questionsLeft", { n: game.questionsLeft })}</p>
        )}
      </div>
      <div class="composer-foot">
        <CostlyButton icon={pending === "ask" ? undefined : MessageCircleQuestionMark} {...sender("ask")}>
          {pending === "ask" && <Spinner />}
          <span>{pending === "ask" ? t("compose.sending") : t("compose.ask", { name })}</span>
        </CostlyButton>
        <CostlyButton
          icon={pending === "lay" ? undefined : Hand}
          aria-label={t("compose.layOutFrom", { name })}
          {...sender("lay")}
        >
          {pending === "lay" && <Spinner />}
          {t("compose.layOut")}
        </CostlyButton>
        {state.hints && !state.tutorial && (
          <IconButton
            icon={Lightbulb}
            label={t("compose.hint")}
            disabled={!state.can.hint}
            onClick={() => draft.takeHint()}
          />
        )}
        <CostlyButton
          class="pass"
          variant={foremost === "pass" ? "primary" : undefined}
          icon={pending === "pass" ? undefined : Flag}
          unavailable={!state.can.pass}
          onClick={pass}
        >
          {pending === "pass" && <Spinner />}
          {t("compose.pass")}
        </CostlyButton>
      </div>
    </section>
  );
}
