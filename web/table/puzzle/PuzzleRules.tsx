import { faces, Point, Said } from "../learn/Point";

/** How to play the puzzle. It is also drawn at build time, so it must need no browser. */
export function PuzzleRules() {
  return (
    <div class="stack puzzle-rules">
      <p>
        A short deck has been dealt. You see your own hand, and the true answers to some questions that you asked the
        others. Work out who holds every other card. Only one deal fits, and you never need to guess.
      </p>
      <div>
        <Point title="Start from your hand" picture={faces("JC JD QH KS")}>
          Say that you, Ben and Cy share the jacks, queens and kings, and these four are yours.
        </Point>
        <Point
          title="A yes can find a card"
          picture={
            <>
              <Said yes>Any red queens?</Said> {faces("QD")}
            </>
          }
        >
          Ben has a red queen. You hold the queen of hearts, so Ben has the queen of diamonds.
        </Point>
        <Point
          title="So can a no"
          picture={
            <>
              <Said yes={false}>Any jacks?</Said> {faces("JH JS")}
            </>
          }
        >
          Cy has no jack. You hold two of them, so Ben has the other two.
        </Point>
      </div>
      <h2>Marking</h2>
      <ul>
        <li>Each player has a grid. Choose Has or Hasn’t, then tap a card there.</li>
        <li>
          A mark that must be so is accepted, and earns the next clue when you need one. Any other is turned back as a
          slip, even if it is true, so guessing tells you nothing.
        </li>
        <li>A card that is crossed out for all but one player goes to that player.</li>
        <li>Tap a clue to light up its cards. One that has no more to say folds away.</li>
        <li>
          Under More puzzles you can have all the clues at once. You then mark and undo freely, and only the whole
          answer is checked.
        </li>
        <li>A hint first says where to look. Ask for more, and it says what follows and why.</li>
        <li>
          With a keyboard, the arrows move, <kbd>Y</kbd> places a card, <kbd>N</kbd> crosses it out and{" "}
          <kbd>Delete</kbd> opens it again. <kbd>U</kbd> is undo, and <kbd>H</kbd> is a hint.
        </li>
      </ul>
      <h2>What the clues mean</h2>
      <ul>
        <li>Aces are lowest, and count 1 in a total.</li>
        <li>A pair is two or more cards of one rank. Two pairs are of different ranks.</li>
        <li>A run is cards of consecutive ranks, in any suits unless the clue names a suit or a colour.</li>
        <li>“Is your highest red card a 5?” gets a yes from a hand with a red 5 and no higher red card.</li>
        <li>None is an even number.</li>
      </ul>
      <h2>Strategy</h2>
      <ul>
        <li>Start with a “no”, or with a clue about few cards. Your own hand has taken some of them away.</li>
        <li>Come back to a clue each time that one of its cards is settled.</li>
        <li>
          Count. Every hand is as large as yours, so a full hand takes no more, and a short one needs what is left.
        </li>
        <li>From level 3, try two clues that share a card. Suppose that it goes one way, and see if both can hold.</li>
      </ul>
    </div>
  );
}
