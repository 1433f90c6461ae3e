import { ArrowRight } from "lucide-preact";
import { guidePaths } from "../shared/addresses";
import { CardBack, CardFace } from "../shared/cards/Card";
import { hostSetting, sitePath } from "../shared/site";
import { hasOpenTables } from "../table/links";

const relatives = [
  ["rows-of-four", "Rows of Four"],
  ["forty-and-eight", "Forty and Eight"],
  ["congress", "Congress"],
];

function Solitaire() {
  return (
    <section class="offer paper" aria-labelledby="solitaire">
      <div class="offer-art piles" aria-hidden="true">
        {[["9C", "8H", "7S"], ["KS", "QH"], ["QC", "JD"], ["AS"]].map((pile) => (
          <div key={pile[0]}>
            {pile.map((card) => (
              <CardFace key={card} card={card} />
            ))}
          </div>
        ))}
      </div>
      <div class="offer-text">
        <p class="eyebrow">For one player</p>
        <h2 id="solitaire">Diplomat solitaire</h2>
        <p>
          Two decks, eight piles and nearly every deal can be won. With a coach that never peeks, and a new deal each
          day.
        </p>
        <div class="row">
          <a class="button primary large" href={sitePath("solitaire/?game=diplomat")}>
            Play solitaire <ArrowRight size={19} aria-hidden="true" />
          </a>
          <a class="button large" href={sitePath(guidePaths.diplomat[0])}>
            How to play
          </a>
        </div>
        <p class="note offer-links">
          Also:
          {relatives.map(([game, name]) => (
            <a key={game} href={sitePath(`solitaire/?game=${game}`)}>
              {name}
            </a>
          ))}
        </p>
      </div>
    </section>
  );
}

function Table() {
  return (
    <section class="offer paper" aria-labelledby="table">
      <div class="offer-art fan" aria-hidden="true">
        <p class="speech">Do you have any red jacks?</p>
        <CardBack />
        <CardBack />
        <CardFace card="JS" />
        <CardFace card="JH" />
      </div>
      <div class="offer-text">
        <p class="eyebrow">For three to eight</p>
        <h2 id="table">Diplomat at the table</h2>
        <p>Ask any yes-or-no question, work out who holds what, and claim the sets. Everyone hears the answers.</p>
        <div class="row">
          <a class="button primary large" href={sitePath("table/?next")}>
            Play the bots <ArrowRight size={19} aria-hidden="true" />
          </a>
          <a class="button large" href={sitePath(hostSetting("serverless") ? "table/?one-phone" : "table/?friends")}>
            {hostSetting("serverless") ? "Round one phone" : "Invite friends"}
          </a>
        </div>
        <p class="note offer-links">
          New to it?
          <a href={sitePath("table/?tutorial")}>Learn by playing</a>
          <a href={sitePath("table/?rules")}>Read the rules</a>
        </p>
        {hasOpenTables() && (
          <p class="note offer-links">
            No friends online?
            <a href={sitePath("table/?anyone")}>Play with anyone</a>
          </p>
        )}
      </div>
    </section>
  );
}

export function Offers() {
  return (
    <div class="offers">
      <Solitaire />
      <Table />
    </div>
  );
}
