import type { VNode } from "preact";
import type { GuideName } from "../shared/addresses";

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
  /** Its translations have the same, and each has a path of its own. The other pages have one path for all languages. */
  guide?: GuideName;
  /** The game that a guide is about, as a path and query. */
  opens?: string;
  /** Search engines are to leave it alone. */
  unlisted?: boolean;
}
