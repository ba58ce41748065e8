// Runs the page's two notices: the one while it loads, and the one after a failure.
// The build puts this script into index.html itself, so that it can also report that boot.js is missing.

(() => {
  const pageLoaded = new Promise((resolve) => addEventListener("load", resolve));

  // The page has both sets of texts. This picks the one that shows until the app knows the user's choice.
  const tags = [/[?&]lang=(de|en)\b/.exec(location.hash)?.[1] ?? "", ...navigator.languages];
  document.documentElement.lang = tags.map((tag) => tag.slice(0, 2)).find((tag) => tag === "de" || tag === "en") ?? "en";

  // A quick start is quicker still without the notice, and does not flash.
  const patience = 400;
  document.documentElement.classList.add("starting");
  setTimeout(() => document.documentElement.classList.remove("starting"), patience);

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {Splash["fail"]} */
  async function fail(stage, cause) {
    console.error(cause);
    await pageLoaded;
    const notice = element("crash");
    if (!notice.hidden) return; // the first cause is the one that tells
    // The style sheet may be missing too, so what does not apply is removed and not merely styled away.
    const otherLanguage = `span[lang]:not([lang="${document.documentElement.lang}"])`;
    for (const text of notice.querySelectorAll(`[data-stage]:not([data-stage="${stage}"]), ${otherLanguage}`)) text.remove();
    element("loading")?.remove();
    notice.previousElementSibling?.setAttribute("inert", "");
    notice.hidden = false;
    element("crash-cause").textContent = String(cause);
    element("crash-reload").onclick = () => {
      window.tickwerk?.update(); // a newer version may not have the fault
      location.reload();
    };
    element("crash-reload").focus();
  }

  // The largest file is asked for here, a round trip before boot.js could do it.
  const program = fetch(/** @type {string} */ (document.currentScript?.dataset.program));
  program.catch(() => {}); // boot.js reports it

  window.splash = { pageLoaded, fail, program };
  // The page counts as loaded only after boot.js has run, or has failed to arrive or to parse.
  pageLoaded.then(() => window.tickwerk || fail("load", "boot.js did not load"));
})();
