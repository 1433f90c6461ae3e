import { useEffect, useState } from "preact/hooks";
import { Failure, Waiting } from "../Frame";
import { linkedRecord } from "../links";
import type { Replay } from "../protocol";
import { useTabletop } from "../session/tabletop";
import { errorText } from "../words";
import { Viewer } from "./Viewer";

export function ReplayPage() {
  const { browser } = useTabletop();
  const [loaded, setLoaded] = useState<{ record: string; open: Replay } | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    document.title = "Replay · Diplomat at the table";
    linkedRecord()
      .then(async (record) => setLoaded({ record, open: await browser.call("replay", { record }) }))
      .catch((error) => setProblem(errorText(error)));
  }, []);
  if (problem) return <Failure title="This replay cannot open" reason={problem} />;
  return loaded ? <Viewer {...loaded} /> : <Waiting>Opening the replay…</Waiting>;
}
