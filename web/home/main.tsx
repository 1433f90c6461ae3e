import { linkParameters } from "../shared/links";
import { mount } from "../shared/mount";
import { keepForOffline } from "../shared/offline";
import { sitePath } from "../shared/site";
import { Home } from "./Home";
import "./home.css";

// The first release exported the solitaire at the root, and its links are still about.
if (["game", "deal", "layout", "daily"].some((name) => linkParameters().has(name))) {
  location.replace(sitePath(`solitaire/${location.search}${location.hash}`));
} else {
  mount(<Home />);
  keepForOffline();
}
