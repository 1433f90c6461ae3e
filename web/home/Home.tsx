import { ArrowRight, Settings } from "lucide-preact";
import { useState } from "preact/hooks";
import { Brand } from "../shared/Brand";
import { IconButton } from "../shared/Button";
import { CardBack, CardFace } from "../shared/cards/Card";
import { Dialog } from "../shared/Dialog";
import { Feedback } from "../shared/Feedback";
import { PreferenceFields } from "../shared/preferences";
import { YourGames } from "../table/home/YourGames";

const relatives = [
  ["rows-of-four", "Rows of Four"],
  ["forty-and-eight", "Forty and Eight"],
  ["congress", "Congress"],
];

/** The server answers any address that it does not know with this page. */
const lost = !["/", "/index.html"].includes(location.pathname);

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
          <a class="button primary large" href="/solitaire/">
            Play solitaire <ArrowRight size={19} aria-hidden="true" />
          </a>
          <a class="button large" href="/solitaire/?daily">
            Daily deal
          </a>
        </div>
        <p class="note offer-links">
          Also:
          {relatives.map(([game, name]) => (
            <a key={game} href={`/solitaire/?game=${game}`}>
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
          <a class="button primary large" href="/table/?play">
            Play the bots <ArrowRight size={19} aria-hidden="true" />
          </a>
          <a class="button large" href="/table/?friends">
            Invite friends
          </a>
        </div>
        <p class="note offer-links">
          New to it?
          <a href="/table/?tutorial">Learn by playing</a>
          <a href="/table/?rules">Read the rules</a>
        </p>
      </div>
    </section>
  );
}

export function Home() {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <div class="home">
      <header>
        <Brand />
        <IconButton icon={Settings} label="Settings" onClick={() => setSettingsOpen(true)} />
      </header>
      <main>
        <div class="welcome">
          <h1>{lost ? "There is no such page" : "One name, two fine card games"}</h1>
          <p>{lost ? "Check the address, or pick a game." : "Free to play, with no signup and no ads."}</p>
        </div>
        <div class="offers">
          <Solitaire />
          <Table />
        </div>
        <YourGames />
      </main>
      <footer>
        <Feedback link={location.href} />
      </footer>
      {settingsOpen && (
        <Dialog title="Settings" onClose={() => setSettingsOpen(false)}>
          <PreferenceFields />
        </Dialog>
      )}
    </div>
  );
}
