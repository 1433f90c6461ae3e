import type { View } from "../engine/types";

export function pageAddress(query: Record<string, string>): string {
  return `${location.origin}${location.pathname}?${new URLSearchParams(query)}`;
}

export function dealLink({ game, deal, layout }: View): string {
  return pageAddress(deal ? { game, deal } : { layout });
}

/** The moves go after a #, which is not sent to the server, so no limit on a request's length applies. */
export function positionLink(view: View): string {
  return dealLink(view) + (view.moves.length > 0 ? `#moves=${view.moves.join("_")}` : "");
}
