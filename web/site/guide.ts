import "../shared/styles/base.css";
import "../shared/charts/charts.css";
import "../solitaire/learn/diagram.css";
import "../table/table.css";
import "../table/learn/learn.css";
import "./site-links.css";
import "./guide.css";
import { applyPreferences } from "../shared/preferences";

applyPreferences();
