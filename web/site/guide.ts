import "./guide.css";
import { openSite } from "../app/site";
import { keepForOffline } from "../shared/offline";

// For the theme.
void openSite();
keepForOffline();

const tryAgain = document.getElementById("try-again");
tryAgain?.addEventListener("click", () => location.reload());
if (tryAgain) addEventListener("online", () => location.reload());
