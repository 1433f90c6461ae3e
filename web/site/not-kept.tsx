import { sitePath } from "../shared/site";
import type { Words } from "../shared/words";
import { Guide } from "./Guide";
import type { Page } from "./page";

// It is inline, since the guides' script may not have been kept.
const tryAgain = "ononline = document.getElementById('try-again').onclick = function () { location.reload(); };";

/** The service worker shows this in place of a page that it has not kept. No host serves it. */
export const notKept = (t: Words): Page => ({
  path: "not-kept/",
  title: t("notKept.title"),
  description: t("notKept.tagline"),
  bundle: "guide",
  unlisted: true,
  body: (
    <Guide name={t("notKept.name")} tagline={t("notKept.tagline")}>
      <p>{t("notKept.text")}</p>
      <p class="row">
        <button type="button" class="button primary large" id="try-again">
          {t("notKept.tryAgain")}
        </button>
        <a class="button large" href={sitePath()}>
          {t("notKept.home")}
        </a>
      </p>
      <script>{tryAgain}</script>
    </Guide>
  ),
});
