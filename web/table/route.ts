import { signal } from "@preact/signals";
import { linkParameters } from "../shared/links";

/** What the address asked for when the page was opened, or last went somewhere. */
export const route = signal(linkParameters());

/** Shows another of the table's pages without loading it, so that the engine need not start again. */
export function goTo(path: string, how: "push" | "replace"): void {
  if (how === "push") {
    history.pushState(null, "", path);
    addEventListener("popstate", () => location.reload());
  } else {
    history.replaceState(null, "", path);
  }
  route.value = linkParameters();
}
