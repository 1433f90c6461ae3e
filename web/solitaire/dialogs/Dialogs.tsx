import type { FunctionComponent } from "preact";
import { session } from "../game/session";
import { Rules } from "../learn/Rules";
import { Dailies } from "./Dailies";
import { Keys } from "./Keys";
import { Menu } from "./Menu";
import { NewGame } from "./NewGame";
import { Review } from "./Review";
import { type DialogName, dialog } from "./route";
import { Settings } from "./Settings";
import { Share } from "./Share";
import { Statistics } from "./Statistics";
import { Story } from "./Story";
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
  story: Story,
  won: Won,
};

export function Dialogs() {
  const Open = dialog.value && session.value && dialogs[dialog.value];
  return Open ? <Open /> : null;
}
