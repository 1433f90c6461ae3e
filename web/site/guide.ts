import "../shared/styles/base.css";
import "../shared/charts/charts.css";
import "../solitaire/learn/diagram.css";
import "../table/table.css";
import "../table/learn/learn.css";
import "../shared/site-links.css";
import "./guide.css";
import { openSite } from "../app/site";
import { keepForOffline } from "../shared/offline";

// For the theme.
void openSite();
keepForOffline();

const tryAgain = document.getElementById("try-again");
tryAgain?.addEventListener("click", () => location.reload());
if (tryAgain) addEventListener("online", () => location.reload());
