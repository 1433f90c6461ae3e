import { useEffect, useState } from "preact/hooks";
import { causeOf, type Message, useWords } from "../../shared/words";
import { Failure, Waiting } from "../Frame";
import { usePageTitle } from "../hooks";
import { linkedRecord } from "../links";
import type { Replay } from "../protocol";
import { useTabletop } from "../session/tabletop";
import { Viewer } from "./Viewer";

export function ReplayPage() {
  const t = useWords();
  const { browser } = useTabletop();
  const [loaded, setLoaded] = useState<{ record: string; open: Replay } | null>(null);
  const [problem, setProblem] = useState<Message>();
  usePageTitle(t("replay.pageTitle"));
  useEffect(() => {
    linkedRecord()
      .then(async (record) => setLoaded({ record, open: await browser.call("replay", { record }) }))
      .catch((error) => setProblem(causeOf(error)));
  }, []);
  if (problem) return <Failure title={t("replay.cannotOpen")} reason={t(problem)} />;
  return loaded ? <Viewer {...loaded} /> : <Waiting>{t("replay.opening")}</Waiting>;
}
