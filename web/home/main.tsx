import { linkParameters } from "../shared/links";
import { keepForOffline } from "../shared/offline";
import { mount } from "../shared/page/mount";
import { sitePath } from "../shared/site";
import { Home } from "./Home";
import "./home.css";
import { openSite } from "../app/site";
import { inHand } from "./returning";

// The first release exported the solitaire at the root, and its links are still about.
if (["game", "deal", "layout", "daily"].some((name) => linkParameters().has(name))) {
  location.replace(sitePath(`solitaire/${location.search}${location.hash}`));
} else if (linkParameters().has("room")) {
  // The server knows no /TABLE/, so a room's link in capitals comes here.
  location.replace(sitePath(`table/${location.search}${location.hash}`));
} else {
  void openSite().then(async (page) => {
    await page.store.load(...inHand);
    mount(page, <Home />);
    keepForOffline("extras");
  });
}
