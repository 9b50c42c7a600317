import { untrack } from 'svelte';
import { on } from 'svelte/events';

const HOUR = 3_600_000;

/** Names what only this tab's memory holds, if there is any such thing just now. */
type Unsaved = () => string | false;

/** Knows whether a newer version has been deployed, and moves to it. */
class Updates {
  /** Whether a reload would bring another version. */
  isReady = $state(false);
  isPostponed = $state(false);
  /** Set while something cannot be opened without a newer version, and none is ready. */
  search = $state<'looking' | 'failed' | null>(null);
  #unsaved = $state.raw<readonly Unsaved[]>([]);
  #registration: Promise<ServiceWorkerRegistration | undefined> | undefined;

  /** What a reload of this tab would lose. */
  get unsavedWork(): string | undefined {
    return this.#unsaved.map((unsaved) => unsaved()).find((name) => name !== false);
  }

  /** Returns a function that ends the protection. */
  protect(unsaved: Unsaved): () => void {
    untrack(() => (this.#unsaved = [...this.#unsaved, unsaved]));
    return () => (this.#unsaved = this.#unsaved.filter((each) => each !== unsaved));
  }

  start(): void {
    const check = (): void => void this.#check();
    on(document, 'visibilitychange', () => document.hidden || check());
    setInterval(check, HOUR);
    // Code that was to come on demand is gone from the server after a deploy.
    on(window, 'vite:preloadError', () => {
      this.isPostponed = false;
      check();
    });
    if (import.meta.env.DEV || !navigator.serviceWorker) return;
    on(navigator.serviceWorker, 'controllerchange', check);
    on(window, 'load', () => {
      // Without one, the app works all the same, but only online.
      this.#registration = navigator.serviceWorker.register('sw.js').catch(() => undefined);
      navigator.serviceWorker.controller?.postMessage(document.querySelector<HTMLScriptElement>('[type=module]')!.src);
    });
  }

  /** Fetches a newer version if there is one, and compares the page that a reload would bring with this one. */
  async #check(): Promise<void> {
    const registration = await this.#registration;
    await registration?.update().catch(() => undefined);
    await activationOf(registration?.installing ?? registration?.waiting);
    const page = await fetch(location.pathname, { cache: 'no-cache' })
      .then((response) => response.text())
      .catch(() => '');
    this.isReady ||= page.match(/assets\/[^"]+/g)?.some((file) => !document.head.innerHTML.includes(file)) ?? false;
  }

  /** Takes any refusal that the user is shown. If it blames a newer release, that is looked for, in view. */
  noteRefusal(message: string): void {
    if (message.includes('newer release')) queueMicrotask(() => void this.searchInView());
  }

  async searchInView(): Promise<void> {
    [this.search, this.isPostponed] = ['looking', false];
    await this.#check();
    this.search = this.isReady ? null : 'failed';
  }

  /** A tab that would lose something stays as it is, and a copy of it opens. */
  reload(): void {
    if (this.unsavedWork) open(location.href);
    else location.reload();
  }
}

/** Resolves once a new service worker answers for the app, or has failed to. */
const activationOf = (worker: ServiceWorker | null | undefined): Promise<void> =>
  new Promise((resolve) => {
    if (!worker) return resolve();
    on(worker, 'statechange', () => ['activated', 'redundant'].includes(worker.state) && resolve());
  });

export const updates = new Updates();
