import "./panels.css";
import { MessageSquare, NotebookPen, ScrollText } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../shared/Button";
import { roomy } from "../hooks";
import type { State } from "../protocol";
import { otherPlayers } from "../room/others";
import type { Session } from "../room/session";
import { Badge, Tabs } from "../Tabs";
import { Chat } from "./Chat";
import { Log } from "./Log";
import { Notebook } from "./Notebook";

const icons = { log: ScrollText, notebook: NotebookPen, chat: MessageSquare };
type Panel = keyof typeof icons;

export function usePanels(session: Session, state: State) {
  const [chosen, setChosen] = useState<Panel>("log");
  const [open, setOpen] = useState(false);
  const chat = session.chat.value;
  const newest = chat.at(-1)?.number ?? 0;
  const [read, setRead] = useState(newest);

  const tabs: { id: Panel; label: string; badge?: number }[] = [
    { id: "log", label: fromMemory(state) ? "Last turns" : "Log" },
  ];
  if (state.can.notes) tabs.push({ id: "notebook", label: state.can.notebook ? "Notebook" : "Notes" });
  if (newest || otherPlayers(state).length > 0) {
    tabs.push({ id: "chat", label: "Chat", badge: chat.filter((line) => line.number > read).length });
  }
  const current = tabs.some(({ id }) => id === chosen) ? chosen : "log";
  const reading = current === "chat" && (open || roomy.value);
  useEffect(() => {
    if (reading) setRead(newest);
  }, [reading, newest]);

  return {
    tabs,
    current,
    open,
    close: () => setOpen(false),
    show(panel: Panel) {
      setChosen(panel);
      setOpen(!roomy.peek());
    },
  };
}

type Control = ReturnType<typeof usePanels>;

const fromMemory = (state: State) => state.settings.aids === "memory" && state.phase === "playing";

export function PanelButtons({ panels }: { panels: Control }) {
  return (
    <>
      {panels.tabs.map(({ id, label, badge }) => (
        <IconButton
          key={id}
          icon={icons[id]}
          label={badge ? `${label}, ${badge} unread` : label}
          onClick={() => panels.show(id)}
        >
          <Badge count={badge} />
        </IconButton>
      ))}
    </>
  );
}

export function Panels({ session, state, panels }: { session: Session; state: State; panels: Control }) {
  const { tabs, current, show } = panels;
  return (
    <Tabs label="Panels" tabs={tabs} current={current} onChange={show}>
      {current === "log" && (
        <Log
          events={session.events.value}
          roster={session.roster.value}
          ranks={state.settings.ranks}
          brief={fromMemory(state)}
        />
      )}
      {current === "notebook" && state.game && <Notebook session={session} state={state} game={state.game} />}
      {current === "chat" && <Chat session={session} state={state} />}
    </Tabs>
  );
}
