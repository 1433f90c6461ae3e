import "./guide.css";
import { openSite } from "../app/site";
import { linkParameters } from "../shared/links";
import { keepForOffline } from "../shared/offline";

const asksForLanguage = linkParameters().has("lang");

// It also brings the player's theme.
void openSite().then(({ words }) => {
  const translation = document.querySelector<HTMLAnchorElement>(`a[hreflang="${words.language}"]:not([aria-current])`);
  if (asksForLanguage && translation) location.replace(translation.href);
  else keepForOffline("extras");
});
