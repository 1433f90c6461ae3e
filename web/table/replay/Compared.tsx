import "./compared.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../shared/Button";
import { CardChip } from "../../shared/cards/Card";
import { type Label, theRank, useWords } from "../../shared/words";
import { Avatar } from "../board/Avatar";
import { labelOf } from "../phrases";
import type { Outlook, Prospect } from "../protocol";
import type { Roster } from "../roster";

/** The engine rounds to 5%, so a smaller move may be only that. */
const noticeable = 0.075;

type Chances = Outlook["you"];

/** Who holds each card of a rank after an answer, with the cells that it moved lit. */
function Grid({ before, after, roster }: { before: Chances; after: Chances; roster: Roster }) {
  const t = useWords();
  const seats = roster.names.map((_, i) => i + 1);
  return (
    <table class="learnt">
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th key={seat} scope="col">
              <Avatar seat={seat} name={roster.names[seat - 1]} />
              <span class="visually-hidden">{t(labelOf(roster, seat))}</span>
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
                    {moved ? t("tableReview.moved", { now: chance, was }) : t.percent(chance)}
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
    heading: "tableReview.youLearn",
    words: "tableReview.youGuess",
    figure: ({ guess }: Outlook) => guess,
  },
  table: {
    heading: "tableReview.tableLearns",
    words: "tableReview.rivalGuesses",
    figure: ({ rivalGuess }: Outlook) => rivalGuess,
  },
} as const;

interface LearntProps {
  prospect: Prospect;
  yes: boolean;
  by: keyof typeof lessons;
  roster: Roster;
}

function Learnt({ prospect: { rank = "", now, ifYes, ifNo }, yes, by, roster }: LearntProps) {
  const t = useWords();
  const after = yes ? ifYes : ifNo;
  if (!now) return <p class="note">{t("tableReview.noSet")}</p>;
  if (!after) return <p class="note">{t("tableReview.impossible", { yes })}</p>;
  const { words, figure } = lessons[by];
  return (
    <div class="learning">
      <Grid before={now[by]} after={after[by]} roster={roster} />
      <p class="note">{t(words, { rank: theRank(rank) })}</p>
      <p class="change">
        {t.percent(figure(now))}{" "}
        <span role="img" aria-label={t("tableReview.becomes")}>
          →
        </span>{" "}
        <b>{t.percent(figure(after))}</b>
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
  const t = useWords();
  const [yes, setYes] = useState(got || prospects[1]?.keep === 1);
  const row = (heading: Label, cell: (prospect: Prospect) => ComponentChildren) => (
    <>
      <h4>{t(heading)}</h4>
      {prospects.map((prospect, i) => (
        <div key={i} class={i ? "better-side" : "played-side"}>
          <b class={roster.names.length > 5 ? undefined : "visually-hidden"}>
            {t("tableReview.side", { better: i > 0 })}{" "}
          </b>
          {cell(prospect)}
        </div>
      ))}
    </>
  );
  return (
    <div class={classes("compared", roster.names.length > 5 && "many")}>
      {actions.map((action, i) => (
        <p key={i} class={i ? "better-side" : "played-side"}>
          {action}
        </p>
      ))}
      {row("tableReview.keep", ({ keep }) => (
        <p class="keep" style={{ "--share": `${100 * keep}%` }}>
          {t.percent(keep)}
        </p>
      ))}
      <div class="supposing">
        {[true, false].map((answer) => (
          <button key={answer} type="button" aria-pressed={yes === answer} onClick={() => setYes(answer)}>
            {t("tableReview.after", { yes: answer })}
          </button>
        ))}
      </div>
      {(["you", "table"] as const).map((by) =>
        row(lessons[by].heading, (prospect) => <Learnt prospect={prospect} yes={yes} by={by} roster={roster} />),
      )}
    </div>
  );
}
