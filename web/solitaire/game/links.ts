import type { View } from "../engine/types";
import type { Facts } from "../stored/deals";
import { writeChallenge } from "./challenge";

export function pageAddress(query: Record<string, string>): string {
  return `${location.origin}${location.pathname}?${new URLSearchParams(query)}`;
}

export function dealLink({ game, deal, layout }: View): string {
  return pageAddress(deal ? { game, deal } : { layout });
}

/** A won game, as a challenge to beat it. */
export function challengeLink(view: View, { elapsed, aided }: Facts): string {
  return `${dealLink(view)}#${writeChallenge({ moves: view.moves.join(" "), elapsed, aided })}`;
}

/** The moves go after a #, which is not sent to the server, so no limit on a request's length applies. */
export function positionLink(view: View): string {
  return dealLink(view) + (view.moves.length > 0 ? `#moves=${view.moves.join("_")}` : "");
}
