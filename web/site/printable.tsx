import { guidePaths } from "../shared/addresses";
import { CardFace, SuitIcon } from "../shared/cards/Card";
import { rankIndex, ranks, suitName, suits } from "../shared/cards/names";
import { Guide } from "./Guide";
import type { Page } from "./page";

const [path, name] = guidePaths.print;
const childrensRanks = ["A", "2", "3", "4"];

function Rules() {
  return (
    <div class="print-rules">
      <section>
        <h2>The deal</h2>
        <p>
          Three to eight play, and three to six play best. Deal one deck out equally, and lay any cards left over face
          up on the table. The player on the dealer’s left starts.
        </p>
        <h2>On your turn</h2>
        <p>Do any of these, in any order, as often as you like.</p>
        <ul>
          <li>
            <b>Ask</b> one player a yes-or-no question about their hand, such as “Do you have any red jacks?” Everyone
            hears the answer, and it must be true.
          </li>
          <li>
            <b>Request a lay-out</b> of one particular card from one player. If they have it, it goes face up on the
            table and stays there.
          </li>
          <li>
            <b>Claim</b> a rank whose four cards are all in your hand or on the table. Show them, and keep them face
            down in front of you.
          </li>
        </ul>
        <p>
          <b>Any “no” ends your turn at once,</b> so claim before you risk one. You may also pass.
        </p>
      </section>
      <section>
        <h2>The end</h2>
        <p>When every rank is claimed, whoever has most sets wins. A tie is shared.</p>
        <h2>Good to know</h2>
        <ul>
          <li>Anyone may count the cards in your hand.</li>
          <li>With no cards left, you still take your turns.</li>
          <li>You may ask about a card that you hold, as a bluff.</li>
          <li>Aces are low. In a total, an ace is 1, a jack 11, a queen 12 and a king 13.</li>
          <li>“Are you missing the 7 of clubs?” is likelier to get a yes than “Do you have it?”</li>
        </ul>
        <h2>With children</h2>
        <p>
          Use only the aces, 2s, 3s and 4s, with three or four players. Keep claimed sets face up, and let everyone mark
          a sheet. Then add a rank each game.
        </p>
      </section>
    </div>
  );
}

function MarkingSheet() {
  return (
    <section class="marking">
      <h2>Who holds what?</h2>
      <p>
        Keep this half hidden. In a card’s box, write a player’s initial with a ring if they have it:{" "}
        <span class="ringed">B</span>. Write it struck out if they do not: <s>B</s>.
      </p>
      <table>
        <thead>
          <tr>
            <td />
            {suits.map((suit) => (
              <th key={suit} scope="col" class={suitName(suit)} aria-label={suitName(suit)}>
                <SuitIcon suit={suit} /> <span>{suitName(suit)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranks.map((rank) => (
            <tr key={rank}>
              <th scope="row">{rankIndex(rank)}</th>
              {suits.map((suit) => (
                <td key={suit} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export const printable: Page = {
  path,
  title: "Diplomat with real cards: rules and a sheet to print",
  description: "The rules of Diplomat at the table, a sheet for marking cards and a small deck for children, to print.",
  bundle: "guide",
  body: (
    <Guide path={path} name={name} tagline="Print this page: one sheet for each player, and one of cards to cut out.">
      <div class="printable stack">
        <p class="print-title">Diplomat: ask, deduce, and collect fours of a kind</p>
        <Rules />
        <MarkingSheet />
        <section class="cut-outs">
          <h2>A small deck for children</h2>
          <p>Glue this sheet to card, so that nobody can see through it, and cut along the lines.</p>
          <div>
            {suits.flatMap((suit) => childrensRanks.map((rank) => <CardFace key={rank + suit} card={rank + suit} />))}
          </div>
        </section>
      </div>
    </Guide>
  ),
};
