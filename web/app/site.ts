import { openPage, type Page } from "../shared/page/page";
import { holdings } from "./holdings";

/** Every page can export, import and carry everything, so each opens the store with both games' collections. */
export function openSite(): Promise<Page> {
  return openPage(holdings);
}
