// Opens the database that app/internal/page reads and writes, and begins its first reads.

/**
 * The name sets ours apart from the other apps on a Pages origin. The version stays 1, so that an older release can still open it.
 * @param {() => void} [onCreated] is called if there was none
 * @returns {Promise<IDBDatabase>}
 */
const open = (onCreated) =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("tickwerk", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("records").createIndex("kind-saved", ["kind", "saved"]);
      onCreated?.();
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} the connection that was begun before the app asked for it */
let early;

/** @type {Map<string, Promise<unknown[] | undefined>>} the rows that were read as early, by kind and oldest first */
const earlyRows = new Map();

/**
 * The first screen waits for some kinds of records, so they are read while the page's program is on its way.
 * @param {string[]} kinds
 */
export function openEarly(kinds) {
  let created = false;
  early = open(() => (created = true));
  for (const kind of kinds) {
    const rows = early.then((database) => (created ? [] : read(database, kind)));
    earlyRows.set(kind, rows.catch(() => undefined)); // the app tries again, and tells the user
  }
  addEventListener("hashchange", forgetEarlyRows, { once: true });
}

/**
 * Boards may be huge and only the newest is wanted, so of them this finds out no more than that there are none.
 * @param {IDBDatabase} database
 * @param {string} kind
 * @returns {Promise<unknown[] | undefined>}
 */
function read(database, kind) {
  const transaction = database.transaction("records");
  const index = transaction.objectStore("records").index("kind-saved");
  const range = IDBKeyRange.bound([kind], [kind, []]);
  const request = kind === "board" ? index.getAllKeys(range, 1) : index.getAll(range);
  // Safari would keep the transaction of a frozen page open, and other pages waiting.
  const abort = () => transaction.abort();
  addEventListener("pagehide", abort);
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(kind === "board" && request.result.length > 0 ? undefined : request.result);
    transaction.onabort = reject;
  }).finally(() => removeEventListener("pagehide", abort));
}

/** Returns a connection that nobody has used yet. */
export function openDatabase() {
  const connection = early ?? open();
  early = undefined;
  return connection;
}

/**
 * Gives all rows of a kind if they were read early, and only once.
 * @param {string} kind
 */
export function takeEarlyRows(kind) {
  const rows = earlyRows.get(kind);
  earlyRows.delete(kind);
  return rows;
}

/** Is for when the rows may be out of date: at a write, or at another screen. */
export function forgetEarlyRows() {
  earlyRows.clear();
}
