import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { sitePath } from "../../shared/site";
import { useWords } from "../../shared/words";
import { Scroller, Tabs } from "../Tabs";
import { Basics, Questions, Strategy } from "./Topics";

const topics = {
  rules: { Page: Basics, label: "tableRules.tab.rules", about: "tableRules.about.rules" },
  questions: { Page: Questions, label: "tableRules.tab.questions", about: "tableRules.about.questions" },
  strategy: { Page: Strategy, label: "tableRules.tab.strategy", about: "tableRules.about.strategy" },
} as const;

type Topic = keyof typeof topics;

export function Rules({ onClose }: { onClose: () => void }) {
  const t = useWords();
  const [current, setCurrent] = useState<Topic>("rules");
  const { Page, about } = topics[current];
  const tabs = (Object.keys(topics) as Topic[]).map((id) => ({ id, label: t(topics[id].label) }));
  const tutorial = (
    <a class="button" href={sitePath("table/?tutorial")}>
      {t("tableLesson.tutorial")}
    </a>
  );
  return (
    <Dialog title={t("tableRules.title")} wide class="panel-sheet rules" onClose={onClose} actions={tutorial}>
      <Tabs label={t("tableRules.topics")} tabs={tabs} current={current} onChange={setCurrent}>
        <Scroller key={current} label={t(about)}>
          <Page />
        </Scroller>
      </Tabs>
    </Dialog>
  );
}
