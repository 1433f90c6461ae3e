import { ArrowRight } from "lucide-preact";
import { guideAddress, guides } from "../shared/addresses";
import { CardBack, CardFace } from "../shared/cards/Card";
import { hostSetting, sitePath } from "../shared/site";
import { useWords } from "../shared/words";
import { hasOpenTables } from "../table/links";

const relatives = ["rows-of-four", "forty-and-eight", "congress"] as const;

function Solitaire() {
  const t = useWords();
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
        <p class="eyebrow">{t("home.forOne")}</p>
        <h2 id="solitaire">{t("guides.diplomat")}</h2>
        <p>{t("home.solitairePitch")}</p>
        <div class="row">
          <a class="button primary large" href={sitePath("solitaire/?game=diplomat")}>
            {t("home.playSolitaire")} <ArrowRight size={19} aria-hidden="true" />
          </a>
          <a class="button large" href={guideAddress("diplomat", t.language)}>
            {t("home.howToPlay")}
          </a>
        </div>
        <p class="note offer-links">
          {t("home.also")}
          {relatives.map((game) => (
            <a key={game} href={sitePath(`solitaire/?game=${game}`)}>
              {t(guides[game].name)}
            </a>
          ))}
        </p>
      </div>
    </section>
  );
}

function Table() {
  const t = useWords();
  return (
    <section class="offer paper" aria-labelledby="table">
      <div class="offer-art fan" aria-hidden="true">
        <p class="speech">{t("home.question")}</p>
        <CardBack />
        <CardBack />
        <CardFace card="JS" />
        <CardFace card="JH" />
      </div>
      <div class="offer-text">
        <p class="eyebrow">{t("home.forMany")}</p>
        <h2 id="table">{t("guides.table")}</h2>
        <p>{t("home.tablePitch")}</p>
        <div class="row">
          <a class="button primary large" href={sitePath("table/?next")}>
            {t("home.playBots")} <ArrowRight size={19} aria-hidden="true" />
          </a>
          <a class="button large" href={sitePath(hostSetting("serverless") ? "table/?one-phone" : "table/?friends")}>
            {t(hostSetting("serverless") ? "home.onePhone" : "home.invite")}
          </a>
        </div>
        <p class="note offer-links">
          {t("home.newToIt")}
          <a href={sitePath("table/?tutorial")}>{t("home.learn")}</a>
          <a href={sitePath("table/?rules")}>{t("home.readRules")}</a>
        </p>
        {hasOpenTables() && (
          <p class="note offer-links">
            {t("home.noFriends")}
            <a href={sitePath("table/?anyone")}>{t("home.anyone")}</a>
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
