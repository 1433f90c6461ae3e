import { sitePath } from "../shared/site";
import { Guide } from "./Guide";
import type { Page } from "./page";

const path = "not-kept/";
const tagline = "This game is not on this device yet.";

// It is inline, since the guides' script may not have been kept.
const tryAgain = "ononline = document.getElementById('try-again').onclick = function () { location.reload(); };";

/** The service worker shows this in place of a game that it has not kept. No host serves it. */
export const notKept: Page = {
  path,
  title: "No connection · Diplomat",
  description: tagline,
  bundle: "guide",
  unlisted: true,
  body: (
    <Guide path={path} name="No connection" tagline={tagline}>
      <p>
        The site cannot be reached just now. Open the game once with a connection, and from then on it works without
        one. Your saved games are safe.
      </p>
      <p class="row">
        <button type="button" class="button primary large" id="try-again">
          Try again
        </button>
        <a class="button large" href={sitePath()}>
          Home
        </a>
      </p>
      <script>{tryAgain}</script>
    </Guide>
  ),
};
