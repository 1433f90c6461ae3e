import "./site-links.css";
import { type GuideName, guideAddress, guideNames, guides } from "./addresses";
import { sitePath } from "./site";
import { useWords } from "./words";

/** The foot of the home page and of every guide. */
export function SiteLinks({ here }: { here?: GuideName }) {
  const t = useWords();
  return (
    <nav class="site-links" aria-label={t("guides.links")}>
      <span class="eyebrow">{t("guides.heading")}</span>
      {guideNames.map((guide) => (
        <a key={guide} href={guideAddress(guide, t.language)} aria-current={guide === here ? "page" : undefined}>
          {t(guides[guide].name)}
        </a>
      ))}
      <a href={sitePath("licences.txt")}>{t("guides.licences")}</a>
    </nav>
  );
}
