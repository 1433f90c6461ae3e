import { GraduationCap, TrendingUp } from "lucide-preact";
import type { Stop } from "./path";

export function NextStop({ stop: { id, name, path, isLesson }, class: extra }: { stop: Stop; class: string }) {
  const Icon = isLesson ? GraduationCap : TrendingUp;
  return (
    <a class={`button primary ${extra}`} href={path}>
      <Icon size={19} aria-hidden="true" />
      {id === "tutorial" ? "Start here" : isLesson ? `Next, a lesson: ${name}` : `Next: ${name}`}
    </a>
  );
}
