import { ArrowRight } from "lucide-preact";
import { CardBack, CardFace } from "../../shared/cards/Card";
import { faces, Point, Said } from "./Point";
import { strategy } from "./strategy";

export function Basics() {
  return (
    <>
      <Point title="Collect sets" picture={faces("JC JD JH JS")}>
        The deck is dealt out to three to eight players, and any cards left over lie face up. A set is all four cards of
        a rank. When every set is taken, most sets wins. On your turn, do any of the next three things, as often as you
        like.
      </Point>
      <Point title="Ask" picture={<Said yes>Any red jacks?</Said>}>
        Put any yes-or-no question to one player about their hand. Everyone hears it, and the answer is always true.
      </Point>
      <Point
        title="Request a lay-out"
        picture={
          <>
            <CardBack /> <ArrowRight aria-hidden="true" /> {faces("JH")}
          </>
        }
      >
        Name one card and one player. If they hold it, it goes face up on the table.
      </Point>
      <Point
        title="Claim"
        picture={
          <>
            {faces("JC JD")} <b>+</b> {faces("JH JS")}
          </>
        }
      >
        When all four cards of a rank are in your hand or on the table, the set is yours.
      </Point>
      <Point title="A “no” ends your turn" picture={<Said>The jack of spades?</Said>}>
        At once, so claim first. You may also pass. With an empty hand you still take turns.
      </Point>
      <Point title="Variations">
        Laid-out cards stay on the table, or return to their owners when the turn ends. Claimed sets lie face down, so
        that you must remember them, or face up. Fewer ranks make a shorter game. If fifty rounds go by with no claim,
        the game ends on the sets so far.
      </Point>
    </>
  );
}

const examples = [
  ["Cards", "any red 5s, black 10s or black queens?", "7h", "any even spades lower than 10?"],
  ["Counts", "at least two kings?", "more hearts than spades?", "an odd number of clubs?"],
  ["Totals", "do your number cards add up to more than 50?", "is your total even?"],
  ["Patterns", "got a pair?", "a run of 3 in one suit?", "all four suits?", "is your highest card a jack?"],
  ["Logic", "a king but no queens?", "are all your cards black?", "any hearts except the ace?"],
];

export function Questions() {
  return (
    <>
      <p>Type as you would speak. You always see how a question was read before you send it.</p>
      {examples.map(([title = "", ...questions]) => (
        <Point key={title} title={title}>
          {questions.map((question) => (
            <q key={question}>{question}</q>
          ))}
        </Point>
      ))}
      <Point title="What words mean" picture={faces("AS 2H TC KD")}>
        Aces are low and count 1; jacks, queens and kings count 11, 12 and 13. Only 2 to 10 are even or odd. “Two kings”
        means at least two. “Between” includes both ends. A card on the table is in nobody’s hand.
      </Point>
    </>
  );
}

export function Strategy() {
  return (
    <>
      {strategy.map(({ title, text, cards = [], said = [] }) => {
        const picture = [
          ...said.map(({ question, yes }) => (
            <Said key={question} yes={yes}>
              {question}
            </Said>
          )),
          ...cards.map((card) => <CardFace key={card} card={card} />),
        ];
        return (
          <Point key={title} title={title} picture={picture.length > 0 && picture}>
            {text}
          </Point>
        );
      })}
    </>
  );
}
