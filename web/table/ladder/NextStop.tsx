import { GraduationCap, TrendingUp } from "lucide-preact";
import { useWords } from "../../shared/words";
import type { Stop } from "./path";

export function NextStop({ stop: { id, name, path, isLesson }, class: extra }: { stop: Stop; class: string }) {
  const t = useWords();
  const Icon = isLesson ? GraduationCap : TrendingUp;
  return (
    <a class={`button primary ${extra}`} href={path}>
      <Icon size={19} aria-hidden="true" />
      {id === "tutorial" ? t("ladder.start") : t(isLesson ? "ladder.nextLesson" : "ladder.next", { name })}
    </a>
  );
}
