import "./compared.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../shared/Button";
import { CardChip } from "../../shared/cards/Card";
import { Avatar } from "../board/Avatar";
import type { Outlook, Prospect } from "../protocol";
import { nameOf, type Roster, rankPlural } from "../words";

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** The engine rounds to 5%, so a smaller move may be only that. */
const noticeable = 0.075;

type Chances = Outlook["you"];

/** Who holds each card of a rank after an answer, with the cells that it moved lit. */
function Grid({ before, after, roster }: { before: Chances; after: Chances; roster: Roster }) {
  const seats = roster.names.map((_, i) => i + 1);
  return (
    <table class="learnt">
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th key={seat} scope="col">
              <Avatar seat={seat} name={roster.names[seat - 1]} />
              <span class="visually-hidden">{nameOf(roster, seat)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(after).map(([card, chances]) => (
          <tr key={card}>
            <th scope="row">
              <CardChip card={card} />
            </th>
            {chances.map((chance, i) => {
              const was = before[card]?.[i] ?? 0;
              const moved = Math.abs(chance - was) > noticeable;
              return (
                <td key={i} class={classes(moved && (chance > was ? "rose" : "fell"))}>
                  <span aria-hidden="true">{chance === 1 ? "✓" : Math.round(100 * chance) || "–"}</span>
                  <span class="visually-hidden">
                    {moved ? `${percent(chance)}, from ${percent(was)}` : percent(chance)}
                  </span>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const lessons = {
  you: {
    heading: "What you would learn",
    words: (rank: string) => `You can guess all the ${rank}`,
    figure: ({ guess }: Outlook) => guess,
  },
  table: {
    heading: "What the table would learn",
    words: (rank: string) => `A rival can guess all the ${rank}`,
    figure: ({ rivalGuess }: Outlook) => rivalGuess,
  },
};

interface LearntProps {
  prospect: Prospect;
  yes: boolean;
  by: keyof typeof lessons;
  roster: Roster;
}

function Learnt({ prospect: { rank, now, ifYes, ifNo }, yes, by, roster }: LearntProps) {
  const after = yes ? ifYes : ifNo;
  if (!now) return <p class="note">Nothing about any set</p>;
  if (!after) return <p class="note">{yes ? "It could not get a yes" : "It could not get a no"}</p>;
  const { words, figure } = lessons[by];
  return (
    <div class="learning">
      <Grid before={now[by]} after={after[by]} roster={roster} />
      <p class="note">{words(rankPlural(rank))}</p>
      <p class="change">
        {percent(figure(now))}{" "}
        <span role="img" aria-label="becomes">
          →
        </span>{" "}
        <b>{percent(figure(after))}</b>
      </p>
    </div>
  );
}

interface Props {
  /** The action played, and then the better one. */
  prospects: Prospect[];
  actions: ComponentChildren[];
  /** The answer that the action played got. */
  got: boolean;
  roster: Roster;
}

/** Two actions side by side, as they looked before any answer. */
export function Compared({ prospects, actions, got, roster }: Props) {
  const [yes, setYes] = useState(got || prospects[1]?.keep === 1);
  const row = (heading: string, cell: (prospect: Prospect) => ComponentChildren) => (
    <>
      <h4>{heading}</h4>
      {prospects.map((prospect, i) => (
        <div key={i} class={i ? "better-side" : "played-side"}>
          <b class={roster.names.length > 5 ? undefined : "visually-hidden"}>{i ? "Better: " : "Played: "}</b>
          {cell(prospect)}
        </div>
      ))}
    </>
  );
  return (
    <div class={classes("compared", roster.names.length > 5 && "many")}>
      {["Played", "Better"].map((side, i) => (
        <p key={side} class={i ? "better-side" : "played-side"}>
          <strong>{side}:</strong> {actions[i]}
        </p>
      ))}
      {row("The chance of keeping your turn", ({ keep }) => (
        <p class="keep" style={{ "--share": percent(keep) }}>
          {percent(keep)}
        </p>
      ))}
      <div class="supposing">
        {[true, false].map((answer) => (
          <button key={answer} type="button" aria-pressed={yes === answer} onClick={() => setYes(answer)}>
            {answer ? "After a yes" : "After a no"}
          </button>
        ))}
      </div>
      {(["you", "table"] as const).map((by) =>
        row(lessons[by].heading, (prospect) => <Learnt prospect={prospect} yes={yes} by={by} roster={roster} />),
      )}
    </div>
  );
}
