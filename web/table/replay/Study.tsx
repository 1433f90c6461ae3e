import { Select } from "../../shared/fields";
import type { Replay } from "../protocol";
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

const tabs: { id: Place["tab"]; label: string }[] = [
  { id: "review", label: "Review" },
  { id: "log", label: "Log" },
  { id: "notebook", label: "Notebook" },
];

/** The panels beside a replay. */
export function Study({ record, replay, reviewing, place: { step, view, reviewed, tab }, move }: Props) {
  const tryAgain = useTryAgain(record, replay);
  const whose = (name: string) => (tab === "review" ? `Review for ${name}` : `${name}’s notebook`);
  return (
    <Tabs label="Panels" tabs={tabs} current={tab} onChange={(tab) => move({ tab })}>
      {tab !== "log" && (
        <div class="filters">
          <Select
            label="Whose play"
            hideLabel
            value={reviewed}
            onChange={(seat) => move({ reviewed: seat, view: view && seat })}
            options={replay.names.map((name, i) => ({ value: i + 1, label: whose(name) }))}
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
