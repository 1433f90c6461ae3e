import { Eye, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button, classes } from "../../shared/Button";
import { theCard, theRank, useWords } from "../../shared/words";
import { Entry } from "../panels/Log";
import { nameOf, questionOf } from "../phrases";
import type { GameEvent, Hint, Moment } from "../protocol";
import type { Roster } from "../roster";
import { Compared } from "./Compared";
import { momentKinds } from "./moments";

/** What was done, or should have been. */
type Deed = Pick<Hint, "kind" | "seat" | "question" | "card" | "rank">;

function Action({ deed, better, roster }: { deed: Deed; better: boolean; roster: Roster }) {
  const t = useWords();
  const { kind, seat, question, card, rank = "" } = deed;
  const side = { better, b: (text: ComponentChildren) => <strong>{text}</strong> };
  const who = nameOf(roster, seat);
  if (kind === "claim") return t.rich("tableReview.claim", { ...side, rank: theRank(rank) });
  if (card) return t.rich("tableReview.lay", { ...side, who, card: theCard(card) });
  return question ? t.rich("tableReview.ask", { ...side, who, question }) : t.rich("tableReview.pass", side);
}

/** In sets. */
const costly = 0.6;

export function MomentHeading({ moment: { kind, cost = 0 } }: { moment: Moment }) {
  const t = useWords();
  const { heading, Icon } = momentKinds[kind];
  return (
    <h3 class={`moment-heading ${kind}`}>
      <Icon size={17} aria-hidden="true" /> {t(cost >= costly ? "tableReview.costlyMistake" : heading)}
    </h3>
  );
}

interface Props {
  moment: Moment;
  event: GameEvent;
  roster: Roster;
  current: boolean;
  onShow: () => void;
  onRetry: () => void;
}

export function MomentCard({ moment, event, roster, current, onShow, onRetry }: Props) {
  const t = useWords();
  const { kind, words, better, compared } = moment;
  return (
    <li class={classes("moment-card", current && "current")} aria-current={current}>
      <MomentHeading moment={moment} />
      {kind !== "turningPoint" && <Entry event={event} roster={roster} />}
      <p>{t.rich(words)}</p>
      {better && compared && (
        <>
          <Compared
            prospects={compared}
            actions={[
              { ...event, seat: event.to, question: event.kind === "ask" ? questionOf(event) : undefined },
              better,
            ].map((deed, i) => <Action key={i} deed={deed} better={i > 0} roster={roster} />)}
            got={Boolean(event.yes)}
            roster={roster}
          />
          <p class="better note">
            {t.rich("tableReview.why", { reason: better.words, b: (text) => <strong>{text}</strong> })}
          </p>
        </>
      )}
      <div class="row">
        <Button size="small" icon={Eye} onClick={onShow}>
          {t("tableReview.show")}
        </Button>
        {better && (
          <Button size="small" variant="primary" icon={RotateCcw} onClick={onRetry}>
            {t("replay.tryAgain")}
          </Button>
        )}
      </div>
    </li>
  );
}
