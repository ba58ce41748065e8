// Opens the database that app/internal/page reads and writes.

/**
 * The name sets ours apart from the other apps on a Pages origin. The version stays 1, so that an older release can still open it.
 * @returns {Promise<IDBDatabase>}
 */
const open = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("tickwerk", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("records").createIndex("kind-saved", ["kind", "saved"]);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} the connection that was begun before the app asked for it */
let early;

/** The first screen waits for the settings, so the database opens while the page's program is on its way. */
export function openEarly() {
  early = open();
  early.catch(() => {}); // the store tells the user
}

/** Returns a connection that nobody has used yet. */
export function openDatabase() {
  const connection = early ?? open();
  early = undefined;
  return connection;
}
