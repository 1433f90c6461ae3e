import * as v from "valibot";
import { checked, type Item, item } from "../../shared/store/collection";
import type { Holdings } from "../../shared/store/holdings";
import { earlierSettings } from "../../shared/store/settings";
import { inherited } from "../../shared/store/versions";
import type { Engine } from "../engine/engine";
import { allCards } from "../engine/types";
import { cardsSchema, type Deal, dealKey, deals, factsSchema, keyOf, lineSchema } from "./deals";
import { type Result, results } from "./results";
import { linesOf } from "./saves";
import { settingsGroup } from "./settings";

/** A game as version 1 of the storage and of the export has it. */
const earlierGameSchema = v.object({
  ...cardsSchema.entries,
  ...lineSchema.entries,
  ...factsSchema.entries,
  guided: v.optional(v.boolean()),
  origin: v.optional(v.picklist(["seen", "continued", "theirs"])),
});

function earlierGame(save: v.InferOutput<typeof earlierGameSchema>): Item[] {
  if (save.origin === "seen" || save.origin === "theirs" || save.steps.length === 0) return [];
  const line = v.parse(lineSchema, { ...save, won: save.home === allCards || undefined });
  const facts = v.parse(factsSchema, {
    ...save,
    continued: save.origin && true,
    guide: save.guided ? "on" : undefined,
  });
  const cards = v.parse(cardsSchema, save);
  return [item(deals, dealKey(cards), { cards, lines: inherited(line), facts: { [save.id]: facts } })];
}

const earlierResult = (result: Result): Item[] => [item(results, keyOf(result.game, result.deal), result)];

export const solitaireHoldings: Holdings = {
  collections: [results, deals],
  earlierKeys: [
    { prefix: "solitaire.game.v1.", read: (_, value) => earlierGame(v.parse(earlierGameSchema, value)) },
    { prefix: "solitaire.result.v1.", read: (_, value) => earlierResult(v.parse(results.schema, value)) },
    { prefix: "solitaire.settings.v1", read: (_, value, now) => earlierSettings(settingsGroup, value, now) },
  ],
  readEarlierExport: (file) => [
    ...checked(v.array(results.schema), file.results ?? [], "results").flatMap(earlierResult),
    ...checked(v.array(earlierGameSchema), file.games ?? [], "games").flatMap(earlierGame),
    ...earlierSettings(settingsGroup, checked(settingsGroup.schema, file.settings ?? {}, "settings"), 1),
  ],
};

/** Only the solitaire's page has the rules. A game imported on another page is checked when it is opened. */
export function checkMoves(engine: Engine, { collection, value }: Item): void {
  if (collection !== deals) return;
  for (const { layout, steps, done } of linesOf(value as Deal)) engine("checkHistory", layout, steps, done);
}
