/** Each bot is named after a plant, and wears it. */
const sprigs: Record<string, [colour: string, path: string]> = {
  Basil: ["#2f8f46", "M20 13C13 14 8 9 9 3c7 0 11 4 11 10c0-7 5-11 12-10c0 7-5 11-12 10z"],
  Clover: ["#2f8f46", "M20 13c-9 3-12-6-4-6c-3-8 11-8 8 0c8 0 5 9-4 6z"],
  Dill: ["#6d9a2b", "M20 14 9 7l1-3 8 6-3-8 3-1 2 8 2-8 3 1-3 8 8-6 1 3z"],
  Fern: ["#1f7a55", "M7 13l5-6 1 3 4-7 1 4 5-6v4l7-3-3 5 7 1-7 3 3 2z"],
  Hazel: ["#8a5526", "M6 15C6 7 12 4 19 4V1h3v3c7 0 12 4 12 11c-9-4-19-4-28 0z"],
  Ivy: ["#1f6b3c", "M5 17 3 8l7 1 3-7 5 6 7-1-4 7-7-2zM27 14l-2-6 5 1 4-2 2 9-5-3z"],
  Moss: ["#5c8a2e", "M4 17a5 5 0 0 1 4-8a6 6 0 0 1 9-5a6 6 0 0 1 10 1a6 6 0 0 1 7 5a5 5 0 0 1 2 7c-10-7-22-7-32 0z"],
  Rue: ["#d99a12", "M28 9c-7-1-6-8-1-6c1-5 7-3 5 2c6 0 5 7 0 6c0 6-7 4-4-2zM24 11c-5 2-11 1-14-3c5-3 11-2 14 3z"],
};

/** The harder the bot, the less it gives away. */
const expressions: Record<string, string> = {
  easy: "M13.5 27c3 5.5 10 5.5 13 0z",
  medium: "M15 28.5c3 2.5 7 2.5 10 0",
  sharp: "M16 30c4 .5 7-.5 9-2.5M22.5 16.5l6-2M11.5 17h6",
  hard: "M16.5 30h7M9.5 21.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M21.5 21.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0h-3",
};

/** A bot's avatar. */
export function Face({ seat, name, level = "" }: { seat: number; name: string; level?: string }) {
  const [colour, sprig] = sprigs[name] ?? [];
  return (
    <span class="avatar face" data-colour={seat} aria-hidden="true">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path d={sprig} fill={colour} stroke="#12301c" stroke-width="0.8" stroke-linejoin="round" />
        <g fill="none" stroke="#1c1a14" stroke-linecap="round" stroke-linejoin="round">
          <path d="M14 21v1M26 21v1" stroke-width="3.6" />
          <path d={expressions[level] ?? expressions.medium} stroke-width="1.6" />
        </g>
      </svg>
    </span>
  );
}
