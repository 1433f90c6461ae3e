import { sitePath } from "./site";
import type { Label, Language } from "./words";

/** The pages to read: each game's own, with its rules and strategy, and two more. */
export const guides = {
  diplomat: { path: "diplomat-solitaire/", name: "guides.diplomat" },
  "rows-of-four": { path: "rows-of-four/", name: "guides.rowsOfFour" },
  "forty-and-eight": { path: "forty-and-eight/", name: "guides.fortyAndEight" },
  congress: { path: "congress/", name: "guides.congress" },
  table: { path: "diplomat-card-game/", name: "guides.table" },
  puzzle: { path: "who-holds-what/", name: "guides.puzzle" },
  print: { path: "with-real-cards/", name: "guides.print" },
  privacy: { path: "privacy/", name: "guides.privacy" },
} as const satisfies Record<string, { path: string; name: Label }>;

export type GuideName = keyof typeof guides;
export const guideNames = Object.keys(guides) as GuideName[];

/** From the site's root. English has no folder of its own. */
export const guidePath = (guide: GuideName, language: Language): string =>
  (language === "en" ? "" : `${language}/`) + guides[guide].path;

export const guideAddress = (guide: GuideName, language: Language): string => sitePath(guidePath(guide, language));
