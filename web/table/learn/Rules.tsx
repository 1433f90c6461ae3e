import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { sitePath } from "../../shared/site";
import { Scroller, Tabs } from "../Tabs";
import { Basics, Questions, Strategy } from "./Topics";

const pages = { rules: Basics, questions: Questions, strategy: Strategy };
const tabs = [
  { id: "rules", label: "Rules" },
  { id: "questions", label: "Questions" },
  { id: "strategy", label: "Strategy" },
] satisfies { id: keyof typeof pages; label: string }[];

export function Rules({ onClose }: { onClose: () => void }) {
  const [current, setCurrent] = useState<keyof typeof pages>("rules");
  const Page = pages[current];
  const tutorial = (
    <a class="button" href={sitePath("table/?tutorial")}>
      Learn by playing
    </a>
  );
  return (
    <Dialog title="How to play" wide class="panel-sheet rules" onClose={onClose} actions={tutorial}>
      <Tabs label="Topics" tabs={tabs} current={current} onChange={setCurrent}>
        <Scroller key={current} label={`About the ${current}`}>
          <Page />
        </Scroller>
      </Tabs>
    </Dialog>
  );
}
