import { Select } from "../../shared/fields";
import { type Label, useWords } from "../../shared/words";
import { nameOf } from "../phrases";
import type { Replay } from "../protocol";
import { rosterOf } from "../roster";
import { Tabs } from "../Tabs";
import { PastNotebook } from "./PastNotebook";
import type { Place } from "./place";
import { useTryAgain } from "./practice";
import { ReviewPanel } from "./ReviewPanel";
import { Steps } from "./Steps";
import type { Reviewing } from "./useReview";

interface Props {
  record: string;
  replay: Replay;
  reviewing: Reviewing;
  place: Place;
  move: (change: Partial<Place>) => void;
}

const tabs: { id: Place["tab"]; label: Label }[] = [
  { id: "review", label: "replay.tab.review" },
  { id: "log", label: "replay.tab.log" },
  { id: "notebook", label: "replay.tab.notebook" },
];

/** The panels beside a replay. */
export function Study({ record, replay, reviewing, place: { step, view, reviewed, tab }, move }: Props) {
  const t = useWords();
  const tryAgain = useTryAgain(record, replay);
  const roster = rosterOf(replay, 0);
  const whose = (seat: number) =>
    t(tab === "review" ? "replay.reviewFor" : "replay.notebookOf", { who: nameOf(roster, seat) });
  return (
    <Tabs
      label={t("replay.tabs")}
      tabs={tabs.map(({ id, label }) => ({ id, label: t(label) }))}
      current={tab}
      onChange={(tab) => move({ tab })}
    >
      {tab !== "log" && (
        <div class="filters">
          <Select
            label={t("replay.whosePlay")}
            hideLabel
            value={reviewed}
            onChange={(seat) => move({ reviewed: seat, view: view && seat })}
            options={roster.names.map((_, i) => ({ value: i + 1, label: whose(i + 1) }))}
          />
        </div>
      )}
      {tab === "review" && (
        <ReviewPanel
          reviewing={reviewing}
          replay={replay}
          step={step}
          onStep={(step) => move({ step })}
          onShow={(step) => move({ step, view: reviewed, sheet: false })}
          onReveal={(step) => move({ step, view: 0, sheet: false })}
          onRetry={(step) => tryAgain(reviewed, step)}
        />
      )}
      {tab === "log" && <Steps replay={replay} step={step} onStep={(step) => move({ step, sheet: false })} />}
      {tab === "notebook" && <PastNotebook record={record} replay={replay} seat={reviewed} step={step} />}
    </Tabs>
  );
}
