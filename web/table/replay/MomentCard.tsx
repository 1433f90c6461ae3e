import { Eye, RotateCcw } from "lucide-preact";
import { Button, classes } from "../../shared/Button";
import { CardChip } from "../../shared/cards/Card";
import { CardText } from "../CardText";
import { Entry } from "../panels/Log";
import type { GameEvent, Hint, Moment } from "../protocol";
import { nameOf, type Roster, rankPlural } from "../words";
import { momentKinds } from "./moments";

function Advised({ hint, roster }: { hint: Hint; roster: Roster }) {
  const target = <bdi>{nameOf(roster, hint.seat)}</bdi>;
  if (hint.card) {
    return (
      <>
        ask {target} to lay out the <CardChip card={hint.card} />
      </>
    );
  }
  if (!hint.text) return <>claim the {rankPlural(hint.rank)}</>;
  return (
    <>
      ask {target} <q>{hint.text}</q>
    </>
  );
}

/** In sets. */
const costly = 0.6;

export function MomentHeading({ moment: { kind, cost = 0 } }: { moment: Moment }) {
  const { heading, Icon } = momentKinds[kind];
  return (
    <h3 class={`moment-heading ${kind}`}>
      <Icon size={17} aria-hidden="true" /> {cost >= costly ? "Costly mistake" : heading}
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
  const { kind, text, cards, better } = moment;
  return (
    <li class={classes("moment-card", current && "current")} aria-current={current}>
      <MomentHeading moment={moment} />
      {kind !== "turningPoint" && <Entry event={event} roster={roster} />}
      <p>
        <CardText text={text} cards={cards} />
      </p>
      {better && (
        <div class="better">
          <p>
            <strong>Better:</strong> <Advised hint={better} roster={roster} />
          </p>
          <p class="note">
            <CardText text={better.reason} cards={better.cards} />
          </p>
        </div>
      )}
      <div class="row">
        <Button size="small" icon={Eye} onClick={onShow}>
          Show
        </Button>
        {better && (
          <Button size="small" variant="primary" icon={RotateCcw} onClick={onRetry}>
            Try again from here
          </Button>
        )}
      </div>
    </li>
  );
}
