import * as v from "valibot";
import { keyedSection, type Section } from "../shared/backup/section";

export const tableSections: Section<unknown>[] = [
  // Each of these is checked against its own schema whenever it is read.
  keyedSection({
    field: "table",
    prefix: "table.",
    schema: v.unknown(),
    nouns: ["item of the table game", "items of the table game"],
  }),
];
