/** A collection of the page's store, by key, once all that was written has reached the database. */
export const storedIn = (page, collection) =>
  page.evaluate(async (collection) => {
    const answer = (request) =>
      new Promise((done, failed) => Object.assign(request, { onsuccess: () => done(request.result), onerror: failed }));
    while (Object.keys(localStorage).some((key) => key.startsWith("diplomat.journal."))) {
      await new Promise(requestAnimationFrame);
    }
    const database = await answer(indexedDB.open("diplomat"));
    const rows = await answer(database.transaction("items").objectStore("items").getAll());
    database.close();
    return Object.fromEntries(
      rows
        .filter((row) => row.collection === collection)
        .map(({ key, value, listed }) => [key, listed ? value : JSON.parse(value)]),
    );
  }, collection);

/** Gives the next page to load these collections, as a tab that closed too soon would. */
export const seedStore = (page, collections) =>
  page.addInitScript((text) => {
    localStorage[`diplomat.journal.seed${Math.random()}`] = text;
  }, JSON.stringify(collections));

/** For addInitScript: the database takes no more, until `window.isFull` is cleared. */
export function fillDatabase() {
  const { put } = IDBObjectStore.prototype;
  window.isFull = true;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.isFull) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, args);
  };
}

/** For addInitScript: as Firefox is with cookies blocked. */
export function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "BroadcastChannel"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  }
}
