import * as v from "valibot";
import { storeAll } from "../storage";
import type { Merge } from "./section";
import { sections } from "./sections";

// The format began with the solitaire alone. Sections are only ever added, so its name and version stand.
const format = "diplomat-solitaire";
const version = 1;

const headSchema = v.looseObject({ format: v.literal(format), version: v.number() });

export async function exportEverything(): Promise<string> {
  const backup: Record<string, unknown> = { format, version };
  for (const section of sections) backup[section.field] = await section.gather();
  return `${JSON.stringify(backup, null, 1)}\n`;
}

function parseHead(text: string) {
  try {
    return v.parse(headSchema, JSON.parse(text));
  } catch {
    throw new Error("It is not a whole file exported from Diplomat.");
  }
}

/** Adds an export to what is here, whole or not at all. It returns what was new, as "4 new results". */
export async function importEverything(text: string): Promise<string[]> {
  const file = parseHead(text);
  if (file.version > version) throw new Error("It comes from a newer release: reload the page and try again.");
  const merges: Merge[] = [];
  const news: string[] = [];
  for (const section of sections.filter(({ field }) => field in file)) {
    const { success, output, issues } = v.safeParse(section.schema, file[section.field], { abortEarly: true });
    if (!success)
      throw new Error(`It is damaged at ${[section.field, v.getDotPath(issues[0]) ?? []].flat().join(".")}.`);
    const merge = await section.merge(output);
    merges.push(merge);
    if (merge.count && section.nouns) news.push(`${merge.count} ${section.nouns[merge.count === 1 ? 0 : 1]}`);
  }
  if (!storeAll(merges.flatMap((merge) => merge.entries ?? []))) {
    throw new Error("It does not fit in this browser's storage, which holds about 5 MB.");
  }
  for (const merge of merges) await merge.finish?.();
  return news;
}
