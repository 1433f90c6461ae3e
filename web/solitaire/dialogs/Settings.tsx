import { Dialog } from "../../shared/Dialog";
import { Segmented, Switch } from "../../shared/fields";
import { PreferenceFields } from "../../shared/page/PreferenceFields";
import { useSolitaire } from "../play/solitaire";

const autoHints = {
  off: "You send every card home, until the game is plainly won.",
  safe: "A card goes home once no other card can need it.",
  all: "Every card goes home as soon as it can, which can cost you the game.",
};

const tapHints = {
  moves: "One tap sends a card to its best place. Drag it to choose another.",
  selects: "Tap a card, then tap where it goes. A second tap sends it to its best place.",
};

export function Settings() {
  const { settings, closeDialog } = useSolitaire();
  const { auto, tap, speed, leftHanded, showClock } = settings.value;
  return (
    <Dialog title="Settings" onClose={closeDialog}>
      <Segmented
        label="Automatic moves to the foundations"
        value={auto}
        hint={autoHints[auto]}
        onChange={(auto) => settings.choose({ auto })}
        options={[
          { value: "off", label: "Off" },
          { value: "safe", label: "Safe" },
          { value: "all", label: "All" },
        ]}
      />
      <Segmented
        label="Tapping a card"
        value={tap}
        hint={tapHints[tap]}
        onChange={(tap) => settings.choose({ tap })}
        options={[
          { value: "moves", label: "Moves it" },
          { value: "selects", label: "Selects it" },
        ]}
      />
      <Segmented
        label="Animation speed"
        value={speed}
        onChange={(speed) => settings.choose({ speed })}
        options={[
          { value: "slow", label: "Slow" },
          { value: "normal", label: "Normal" },
          { value: "fast", label: "Fast" },
        ]}
      />
      <PreferenceFields />
      <Switch
        label="Left-handed layout"
        value={leftHanded}
        onChange={(leftHanded) => settings.choose({ leftHanded })}
      />
      <Switch label="Show the timer" value={showClock} onChange={(showClock) => settings.choose({ showClock })} />
    </Dialog>
  );
}
