/**
 * Asks the browser not to clear this site's storage. Firefox puts the question to the person, so call it only when
 * something worth keeping has just been made. Over plain HTTP there is nothing to ask.
 */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** True in Safari on an iPhone or iPad, which never offers to install a page, until the person has done so. */
export const installsByHand = () => "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
