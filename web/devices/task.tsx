import { useState } from "preact/hooks";
import { usePage } from "../shared/page/page";
import { causeOf, type Message, useWords } from "../shared/words";
import { deviceName } from "./name";
import type { Pairer } from "./pair";
import { overHttp } from "./vault";

/** Runs one thing at a time that may need the server, and keeps why it failed. */
export function usePairingTask() {
  const { store, clock } = usePage();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Message>();
  const pairer: Pairer = { store, clock, transport: overHttp(), name: deviceName(navigator.userAgent) };
  async function run(task: (pairer: Pairer) => unknown): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      await task(pairer);
    } catch (error) {
      setProblem(causeOf(error));
    }
    setBusy(false);
  }
  return { run, busy, problem };
}

export function Problem({ children }: { children?: Message }) {
  const t = useWords();
  return children ? (
    <p class="field-error" role="alert">
      {t(children)}
    </p>
  ) : null;
}
