import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../shared/Button";
import { useWords } from "../../shared/words";
import { useShortcuts } from "../hooks";

const stepMs = 1600;

interface Props {
  step: number;
  last: number;
  onStep: (step: number) => void;
  children: ComponentChildren;
}

export function Controls({ step, last, onStep, children }: Props) {
  const t = useWords();
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => playing && onStep(step + 1), stepMs);
    return () => clearTimeout(timer);
  }, [playing, step, last]);

  const go = (to: number) => () => {
    setPlaying(false);
    onStep(to);
  };
  function toggle() {
    if (!playing) onStep(step === last ? 0 : step + 1);
    setPlaying(!playing);
  }
  useShortcuts({ arrowleft: go(step - 1), arrowright: go(step + 1), home: go(0), end: go(last) });
  return (
    <div class="replay-controls">
      <input
        type="range"
        aria-label={t("replay.step")}
        aria-valuetext={t("replay.stepOf", { step, last })}
        min={0}
        max={last}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)()}
      />
      <span class="step-count" aria-hidden="true">
        {step} / {last}
      </span>
      <div class="transport">
        <IconButton icon={ChevronFirst} label={t("replay.toDeal")} onClick={go(0)} />
        <IconButton icon={ChevronLeft} label={t("replay.back")} onClick={go(step - 1)} />
        <IconButton
          icon={playing ? Pause : Play}
          variant="primary"
          label={t(playing ? "replay.pause" : "replay.play")}
          onClick={toggle}
        />
        <IconButton icon={ChevronRight} label={t("replay.forward")} onClick={go(step + 1)} />
        <IconButton icon={ChevronLast} label={t("replay.toEnd")} onClick={go(last)} />
      </div>
      {children}
    </div>
  );
}
