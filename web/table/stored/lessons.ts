import * as v from "valibot";
import type { Collection } from "../../shared/store/collection";
import { either } from "../../shared/store/merges";

/** The lessons that have been played through, by id. */
export const lessonsDone: Collection<boolean> = {
  name: "table.lessons",
  reach: "devices",
  schema: v.boolean(),
  merge: either,
};
