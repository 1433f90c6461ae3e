import type { VNode } from "preact";

/** A page as the build draws it. The server, or the export, adds what depends on where it is hosted. */
export interface Page {
  /** From the site's root. */
  path: string;
  title: string;
  description: string;
  /** The scripts and styles that it loads. */
  bundle: "home" | "solitaire" | "table" | "guide";
  /** What it shows before any script has run. */
  body: VNode;
  /** The game that a guide is about, as a path and query. */
  opens?: string;
  /** Search engines are to leave it alone. */
  unlisted?: boolean;
}
