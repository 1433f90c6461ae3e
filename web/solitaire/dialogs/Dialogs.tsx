import type { FunctionComponent } from "preact";
import { type DialogName, useSolitaire } from "../play/solitaire";
import { results } from "../stored/results";
import { Compare } from "./Compare";
import { Dailies } from "./Dailies";
import { Find } from "./Find";
import { Goal } from "./Goal";
import { Keys } from "./Keys";
import { Menu } from "./Menu";
import { NewGame } from "./NewGame";
import { Paused } from "./Paused";
import { Review } from "./Review";
import { Rules } from "./Rules";
import { Settings } from "./Settings";
import { Share } from "./Share";
import { Statistics } from "./Statistics";
import { Turning } from "./Turning";
import { Waste } from "./Waste";
import { Won } from "./Won";

const dialogs: Record<DialogName, FunctionComponent> = {
  new: NewGame,
  menu: Menu,
  settings: Settings,
  statistics: Statistics,
  calendar: Dailies,
  share: Share,
  rules: Rules,
  keys: Keys,
  waste: Waste,
  review: Review,
  turning: Turning,
  goal: Goal,
  compare: Compare,
  find: Find,
  paused: Paused,
  won: Won,
};

const withResults: DialogName[] = ["statistics", "calendar", "won"];

export function Dialogs() {
  const { dialog, session } = useSolitaire();
  const name = dialog.value;
  if (!name || !session.open.value || (withResults.includes(name) && !session.store.isLoaded(results))) return null;
  const Open = dialogs[name];
  return <Open />;
}
