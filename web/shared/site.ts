const inBrowser = typeof document !== "undefined";

/** Scripts lie in assets/, just under the root. A page drawn at build time has its root filled in when it is served. */
const root = inBrowser ? new URL("../", import.meta.url).pathname : "{{root}}";

/** The address of something on this site, which may be hosted under any path. */
export const sitePath = (path = ""): string => root + path;

/** The same, to pass on to someone else. */
export const siteLink = (path = ""): string => location.origin + sitePath(path);

/** A setting that the host gave the page, or "". A static site is "serverless". */
export function hostSetting(name: "contact" | "serverless" | "no-sync" | "no-open-tables"): string {
  return (inBrowser && document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content) || "";
}
