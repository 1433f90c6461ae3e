import type { Mood } from "./reactions";
import { sprigs } from "./sprigs";

/** The harder the bot, the less it gives away. */
const mouths: Record<string, string> = {
  easy: "M13.5 27c3 5.5 10 5.5 13 0z",
  medium: "M15 28.5c3 2.5 7 2.5 10 0",
  sharp: "M16 30c4 .5 7-.5 9-2.5",
  hard: "M16.5 30h7",
};

const moods: Record<Mood, string> = {
  pleased: "M13 27c2 8 12 8 14 0z",
  robbed: "M15 32c3-3.5 7-3.5 10 0",
  rueful: "M18 30.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
};

const brows: Record<string, string> = {
  sharp: "M22.5 16.5l6-2M11.5 17h6",
  hard: "M9.5 21.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M21.5 21.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0h-3",
};

/** A bot's avatar. */
export function Face({ seat, name, level = "", mood }: { seat: number; name: string; level?: string; mood?: Mood }) {
  const [colour, sprig] = sprigs[name] ?? [];
  return (
    <span class="avatar face" data-colour={seat} aria-hidden="true">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path d={sprig} fill={colour} stroke="#12301c" stroke-width="0.8" stroke-linejoin="round" />
        <g fill="none" stroke="#1c1a14" stroke-linecap="round" stroke-linejoin="round">
          <path d="M14 21v1M26 21v1" stroke-width="3.6" />
          <path d={(mood ? moods[mood] : (mouths[level] ?? mouths.medium)) + (brows[level] ?? "")} stroke-width="1.6" />
        </g>
      </svg>
    </span>
  );
}
