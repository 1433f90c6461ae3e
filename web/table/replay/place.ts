import { useState } from "preact/hooks";
import * as v from "valibot";
import { linkParameters } from "../../shared/links";

const placeSchema = v.object({
  step: v.number(),
  /** Whose eyes the table is seen through, or 0 for all hands open. */
  view: v.number(),
  /** Whose play is reviewed. */
  reviewed: v.number(),
  tab: v.picklist(["review", "log", "notebook"]),
  /** On a small screen, the panels are open over the table. */
  sheet: v.boolean(),
});

/** Where someone is in a replay. */
export type Place = v.InferOutput<typeof placeSchema>;

const key = "diplomat.table.replay";

function firstPlace(players: number): Place {
  try {
    const { link, place } = JSON.parse(sessionStorage.getItem(key) ?? "");
    if (link === location.href) return v.parse(placeSchema, place);
  } catch {
    // Nothing was kept, or storage is blocked: the link decides.
  }
  const link = linkParameters();
  const linked = Number(link.get("seat"));
  const view = Number.isInteger(linked) && linked >= 1 && linked <= players ? linked : 0;
  return { step: 0, view, reviewed: view || 1, tab: link.has("review") ? "review" : "log", sheet: link.has("review") };
}

/** The place lasts as long as the tab, through a reload or a game of practice. */
export function usePlace(players: number): [Place, (change: Partial<Place>) => void] {
  const [place, setPlace] = useState(() => firstPlace(players));
  function move(change: Partial<Place>) {
    setPlace((old) => {
      const next = { ...old, ...change };
      try {
        sessionStorage.setItem(key, JSON.stringify({ link: location.href, place: next }));
      } catch {
        // A reload will go back to the deal.
      }
      return next;
    });
  }
  return [place, move];
}
