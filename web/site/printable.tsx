import type { ComponentChildren } from "preact";
import { CardFace, SuitIcon } from "../shared/cards/Card";
import { ranks, suitClass, suits } from "../shared/cards/names";
import { suitName, useWords, type Words } from "../shared/words";
import { Guide, guidePage } from "./Guide";
import type { Page } from "./page";

const b = (text: ComponentChildren) => <b>{text}</b>;
const childrensRanks = ["A", "2", "3", "4"];

function Rules() {
  const t = useWords();
  return (
    <div class="print-rules">
      <section>
        <h2>{t("print.deal")}</h2>
        <p>{t("print.dealText")}</p>
        <h2>{t("print.turn")}</h2>
        <p>{t("print.turnText")}</p>
        <ul>
          <li>{t.rich("print.ask", { b })}</li>
          <li>{t.rich("print.layOut", { b })}</li>
          <li>{t.rich("print.claim", { b })}</li>
        </ul>
        <p>{t.rich("print.no", { b })}</p>
      </section>
      <section>
        <h2>{t("print.end")}</h2>
        <p>{t("print.endText")}</p>
        <h2>{t("print.goodToKnow")}</h2>
        <ul>
          <li>{t("print.counting")}</li>
          <li>{t("print.emptyHand")}</li>
          <li>{t("print.bluff")}</li>
          <li>{t("print.values")}</li>
          <li>{t("print.missing")}</li>
        </ul>
        <h2>{t("print.children")}</h2>
        <p>{t("print.childrenText")}</p>
      </section>
    </div>
  );
}

function MarkingSheet() {
  const t = useWords();
  return (
    <section class="marking">
      <h2>{t("guides.puzzle")}</h2>
      <p>
        {t.rich("print.marking", { ring: (text) => <span class="ringed">{text}</span>, s: (text) => <s>{text}</s> })}
      </p>
      <table>
        <thead>
          <tr>
            <td />
            {suits.map((suit) => (
              <th key={suit} scope="col" class={suitClass(suit)} aria-label={t(suitName(suit))}>
                <SuitIcon suit={suit} /> <span>{t(suitName(suit))}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranks.map((rank) => (
            <tr key={rank}>
              <th scope="row">{t.index(rank)}</th>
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

export const printable = (t: Words): Page => ({
  ...guidePage(t, "print"),
  title: t("print.title"),
  description: t("print.description"),
  body: (
    <Guide guide="print" name={t("guides.print")} tagline={t("print.tagline")}>
      <div class="printable stack">
        <p class="print-title">{t("print.heading")}</p>
        <Rules />
        <MarkingSheet />
        <section class="cut-outs">
          <h2>{t("print.smallDeck")}</h2>
          <p>{t("print.glue")}</p>
          <div>
            {suits.flatMap((suit) => childrensRanks.map((rank) => <CardFace key={rank + suit} card={rank + suit} />))}
          </div>
        </section>
      </div>
    </Guide>
  ),
});
