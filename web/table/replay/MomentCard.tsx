import { Eye, RotateCcw } from "lucide-preact";
import { Button, classes } from "../../shared/Button";
import { CardChip } from "../../shared/cards/Card";
import { CardText } from "../CardText";
import { Entry } from "../panels/Log";
import type { GameEvent, Hint, Moment } from "../protocol";
import { nameOf, type Roster, rankPlural } from "../words";
import { Compared } from "./Compared";
import { momentKinds } from "./moments";

/** What was done, or should have been. */
type Deed = Pick<Hint, "kind" | "seat" | "text" | "card" | "rank">;

function Action({ deed: { kind, seat, text, card, rank }, roster }: { deed: Deed; roster: Roster }) {
  const target = <bdi>{nameOf(roster, seat)}</bdi>;
  if (kind === "pass") return <>pass</>;
  if (kind === "claim") return <>claim the {rankPlural(rank)}</>;
  if (card) {
    return (
      <>
        ask {target} to lay out the <CardChip card={card} />
      </>
    );
  }
  return (
    <>
      ask {target} <q>{text}</q>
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
  const { kind, text, cards, better, compared } = moment;
  return (
    <li class={classes("moment-card", current && "current")} aria-current={current}>
      <MomentHeading moment={moment} />
      {kind !== "turningPoint" && <Entry event={event} roster={roster} />}
      <p>
        <CardText text={text} cards={cards} />
      </p>
      {better && compared && (
        <>
          <Compared
            prospects={compared}
            actions={[{ ...event, seat: event.to, text: event.reading }, better].map((deed, i) => (
              <Action key={i} deed={deed} roster={roster} />
            ))}
            got={Boolean(event.yes)}
            roster={roster}
          />
          <p class="better note">
            <strong>Why:</strong> <CardText text={better.reason} cards={better.cards} />
          </p>
        </>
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
