import { linkParameters } from "../../shared/links";
import type { View } from "../engine/types";

function pageAddress(query: Record<string, string>): string {
  return `${location.origin}${location.pathname}?${new URLSearchParams(query)}`;
}

export function dealLink({ game, deal, layout }: View): string {
  return pageAddress(deal ? { game, deal } : { layout });
}

/** The moves go after a #, which is not sent to the server, so no limit on a request's length applies. */
export function positionLink(view: View): string {
  return dealLink(view) + (view.moves.length > 0 ? `#moves=${view.moves.join("_")}` : "");
}

export function readLink() {
  const query = linkParameters();
  return {
    game: query.get("game"),
    deal: query.get("deal"),
    layout: query.get("layout"),
    daily: query.get("daily"),
    moves: query.get("moves") ?? "",
  };
}

/** The tab remembers its own game, and its address names only the kind, so that a bookmark does not go stale. */
export function rememberInTab(game: string, id: string): void {
  if (tabsGame() !== id || location.search !== `?game=${game}` || location.hash) {
    history.replaceState({ id }, "", pageAddress({ game }));
  }
}

export function tabsGame(): string | undefined {
  return history.state?.id;
}
