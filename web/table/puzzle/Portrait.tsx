/** The hair of Ada, Bo and Cy, by seat. */
const hair: Record<number, [colour: string, path: string]> = {
  2: ["#5a2d18", "M1 31C-2 12 7 1 20 1s22 11 19 30l-5 1c1-8 0-13-3-18c-6 1-13-1-17-5c-1 3-4 5-7 6c-2 5-2 10-1 17z"],
  3: ["#23201c", "M3 19a5 5 0 0 1 1-9a6 6 0 0 1 8-6a7 7 0 0 1 12-2a6 6 0 0 1 9 4a6 6 0 0 1 4 13c-3-9-31-9-34 0z"],
  4: ["#c9631c", "M3 18 1 8l6 1 1-8 6 4 6-6 3 6 8-4v7l7 1-1 9c-5-6-9-7-12-7l-3 3-2-3c-7 0-12 2-17 7z"],
};

export function Portrait({ seat }: { seat: number }) {
  const [colour, path] = hair[seat] ?? [];
  return (
    <span class="avatar face" data-colour={seat} aria-hidden="true">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path d={path} fill={colour} />
        <g fill="none" stroke="#1c1a14" stroke-linecap="round">
          <path d="M14 21v1M26 21v1" stroke-width="3.6" />
          <path d="M15 29c3 3 7 3 10 0" stroke-width="1.7" />
        </g>
      </svg>
    </span>
  );
}
