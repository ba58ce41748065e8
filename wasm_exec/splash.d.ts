/** What splash.js offers to boot.js. */
interface Splash {
  pageLoaded: Promise<unknown>;
  /** The download of the page's program. */
  program: Promise<Response>;
  /** Covers the page with a notice that it could not start, or has crashed. */
  fail(stage: "load" | "crash", cause: unknown): Promise<void>;
}

interface Window {
  splash: Splash;
  /** The loader, once boot.js has run. */
  tickwerk?: { update(): void };
}
