import "./guide.css";
import { openSite } from "../app/site";
import { keepForOffline } from "../shared/offline";

// For the theme.
void openSite();
keepForOffline("extras");
