import "./learn.css";
import { ArrowRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CardBack, CardFace } from "../../shared/cards/Card";
import { Dialog } from "../../shared/Dialog";
import { sitePath } from "../../shared/site";
import { Answer } from "../board/Speech";
import { Scroller, Tabs } from "../Tabs";

const faces = (cards: string) => cards.split(" ").map((card) => <CardFace key={card} card={card} />);

function Said({ children, yes }: { children: string; yes?: boolean }) {
  return (
    <span class="said">
      {children} <Answer yes={yes} />
    </span>
  );
}

function Point({
  title,
  picture,
  children,
}: {
  title: string;
  picture?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="point">
      <div>
        <h3>{title}</h3>
        <p>{children}</p>
      </div>
      {picture && <div class="picture">{picture}</div>}
    </div>
  );
}

function Basics() {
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

function Questions() {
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

function Strategy() {
  return (
    <>
      <Point title="Listen to every answer" picture={<Said>Any queens?</Said>}>
        Most of what you learn comes on other players’ turns. With three players, one “no” tells you where a card is.
      </Point>
      <Point title="Find all, then lay out" picture={faces("9C 9D 9S")}>
        Cards that you leave on the table are a gift to the next player. Take a rank in one go when you can.
      </Point>
      <Point
        title="Ask wide, then narrow"
        picture={
          <>
            <Said yes>A 7, an 8 or a 9?</Said> <Said yes>A 7 or an 8?</Said> <Said>A 7?</Said>
          </>
        }
      >
        Your chance of keeping the turn is the same as if you had asked for the 7 at once, but now even the “no” has
        found you an 8.
      </Point>
      <Point title="Hide behind your own cards" picture={faces("QH QD")}>
        If you hold the queen of hearts, “any red queens?” tells you about one card, and leaves the others guessing
        between two.
      </Point>
      <Point title="Mind who is next">
        Your last “no” may complete somebody else’s picture. When a guess would give a set away, passing is allowed.
      </Point>
    </>
  );
}

const pages = { rules: Basics, questions: Questions, strategy: Strategy };
const tabs = [
  { id: "rules", label: "Rules" },
  { id: "questions", label: "Questions" },
  { id: "strategy", label: "Strategy" },
] satisfies { id: keyof typeof pages; label: string }[];

export function Rules({ onClose }: { onClose: () => void }) {
  const [current, setCurrent] = useState<keyof typeof pages>("rules");
  const Page = pages[current];
  const tutorial = (
    <a class="button" href={sitePath("table/?tutorial")}>
      Learn by playing
    </a>
  );
  return (
    <Dialog title="How to play" wide class="panel-sheet rules" onClose={onClose} actions={tutorial}>
      <Tabs label="Topics" tabs={tabs} current={current} onChange={setCurrent}>
        <Scroller key={current} label={`About the ${current}`}>
          <Page />
        </Scroller>
      </Tabs>
    </Dialog>
  );
}
