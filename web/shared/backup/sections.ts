import { solitaireSections } from "../../solitaire/storage/backup";
import { tableSections } from "../../table/backup";
import { preferences, preferencesKey, preferencesSchema, setPreferences } from "../preferences";
import { type Section, settingsSection } from "./section";

/** All that an export holds. Every page loads these, so they must not import an engine or anything that draws. */
export const sections: Section<unknown>[] = [
  ...solitaireSections,
  ...tableSections,
  settingsSection("preferences", preferencesKey, preferencesSchema, [preferences, setPreferences]),
];
