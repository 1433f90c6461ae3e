import "../shared/styles/base.css";
import "../shared/charts/charts.css";
import "../solitaire/learn/diagram.css";
import "../table/table.css";
import "../table/learn/learn.css";
import "../shared/site-links.css";
import "./guide.css";
import { openSite } from "../app/site";

// For the theme.
void openSite();
