import { Timer } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../shared/announce";
import { classes } from "../../shared/Button";
import { duration } from "../../shared/time";
import { useWords } from "../../shared/words";
import { useSecondsUntil } from "../hooks";
import { timeLeft } from "../phrases";

const hurry = 10;

export function Countdown({ until, label, warn }: { until: number; label: string; warn?: boolean }) {
  const t = useWords();
  const seconds = useSecondsUntil(until);
  useEffect(() => {
    if (warn && seconds === hurry) announce(t("room.secondsLeft", { n: hurry }));
  }, [warn, seconds]);
  return (
    <span class={classes("countdown", seconds <= hurry && "hurry")} role="timer" aria-label={label}>
      <Timer size={15} aria-hidden="true" />
      {seconds > 3 * 3600 ? t(timeLeft(seconds)) : duration(seconds * 1000)}
    </span>
  );
}
