import "./panels.css";
import { MessageSquare, NotebookPen, ScrollText } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../shared/Button";
import { useWords } from "../../shared/words";
import type { Acting } from "../draft/draft";
import { useRoomy } from "../hooks";
import { Notebook } from "../notebook/Notebook";
import { aidName } from "../phrases";
import type { State } from "../protocol";
import { otherPlayers } from "../session/others";
import type { Session } from "../session/session";
import { Badge, Tabs } from "../Tabs";
import { Chat } from "./Chat";
import { type Filter, Log } from "./Log";

const icons = { log: ScrollText, notebook: NotebookPen, chat: MessageSquare };
type Panel = keyof typeof icons;

export function usePanels(session: Session, state: State) {
  const t = useWords();
  const roomy = useRoomy();
  const [chosen, setChosen] = useState<Panel>("log");
  const [open, setOpen] = useState(false);
  const [filter, setFilter] = useState<Filter>({ seat: 0, rank: "" });
  const chat = session.chat.value;
  const newest = chat.at(-1)?.number ?? 0;
  const [read, setRead] = useState(newest);

  const tabs: { id: Panel; label: string; badge?: number }[] = [
    { id: "log", label: fromMemory(state) ? t("log.lastTurns") : t(aidName("log")) },
  ];
  if (state.can.notes)
    tabs.push({ id: "notebook", label: state.can.notebook ? t(aidName("notebook")) : t("log.notes") });
  if (newest || (otherPlayers(state).length > 0 && !state.oneDevice)) {
    tabs.push({ id: "chat", label: t("chat.title"), badge: chat.filter((line) => line.number > read).length });
  }
  const current = tabs.some(({ id }) => id === chosen) ? chosen : "log";
  const reading = current === "chat" && (open || roomy);
  useEffect(() => {
    if (reading) setRead(newest);
  }, [reading, newest]);

  return {
    tabs,
    current,
    open,
    filter,
    setFilter,
    close: () => setOpen(false),
    show(panel: Panel) {
      setChosen(panel);
      setOpen(!roomy);
    },
  };
}

type Control = ReturnType<typeof usePanels>;

const fromMemory = (state: State) => state.aids === "memory" && state.phase === "playing";

/** The notebook has no button of its own, since the grid shows most of it. */
export function PanelButtons({ panels }: { panels: Control }) {
  const t = useWords();
  return (
    <>
      {panels.tabs
        .filter(({ id }) => id !== "notebook")
        .map(({ id, label, badge }) => (
          <IconButton
            key={id}
            icon={icons[id]}
            label={badge ? t("frame.unreadIn", { label, n: badge }) : label}
            onClick={() => panels.show(id)}
          >
            <Badge count={badge} />
          </IconButton>
        ))}
    </>
  );
}

export function Panels({ panels, ...acting }: Acting & { panels: Control }) {
  const t = useWords();
  const { session, state } = acting;
  const { tabs, current, show } = panels;
  return (
    <Tabs label={t("log.panels")} tabs={tabs} current={current} onChange={show}>
      {current === "log" && (
        <Log
          events={session.events.value}
          roster={session.roster.value}
          ranks={state.settings.ranks}
          filter={panels.filter}
          onFilter={panels.setFilter}
          brief={fromMemory(state)}
        />
      )}
      {current === "notebook" && <Notebook {...acting} />}
      {current === "chat" && <Chat session={session} state={state} />}
    </Tabs>
  );
}
