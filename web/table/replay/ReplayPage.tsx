import { useEffect, useState } from "preact/hooks";
import { Failure, Waiting } from "../Frame";
import { linkedRecord } from "../links";
import { browser } from "../net/browser";
import type { Replay } from "../protocol";
import { errorText } from "../words";
import { Viewer } from "./Viewer";

export function ReplayPage() {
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
