// Registers the service worker, web/sw.js, and follows its updates.

/** @type {ServiceWorker | undefined} a newer version, installed in full */
let waiting;

export const hasUpdate = () => waiting !== undefined;

/** Lets the newer version, if there is one, take over all tabs. */
export const update = () => waiting?.postMessage("activate");

/**
 * @param {{onUpdateReady(): void, onReplaced(): void}} listener
 * @param {Promise<unknown>} started the first install fetches the whole site, so it waits for this
 */
export async function registerServiceWorker(listener, started) {
  const container = navigator.serviceWorker;
  let controlled = container.controller !== null;
  container.addEventListener("controllerchange", () => {
    if (controlled) listener.onReplaced(); // not for the first install, which takes no files away
    controlled = true;
  });
  await started;
  const registration = await container.register("sw.js", { updateViaCache: "none" });
  const check = () => {
    if (!registration.waiting || !registration.active) return;
    waiting = registration.waiting;
    controlled = true;
    listener.onUpdateReady();
  };
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  follow();
  check();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {}); // offline
  });
}
