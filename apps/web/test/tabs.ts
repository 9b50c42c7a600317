// For the unit tests, a tab is a fresh copy of the app's modules, over one local storage.
import { afterAll, beforeEach, vi } from 'vitest';

// The files share one window.
afterAll(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, '', '#/');
  const listening = [window, document].map((target) => [target, vi.spyOn(target, 'addEventListener')]);
  // Closes the test's tabs.
  return () => {
    for (const [target, { mock }] of listening) mock.calls.forEach((call) => target.removeEventListener(...call));
    vi.useRealTimers();
    vi.restoreAllMocks();
  };
});

/** Also what a reload does. Returns the exports of all the modules that `load` imports. */
export async function openTab(...loads) {
  vi.resetModules();
  const modules = [];
  for (const load of loads) modules.push(await load());
  return Object.assign({}, ...modules);
}

/** Until this is called, no tab has heard what the others wrote. */
export const deliverNews = () => window.dispatchEvent(new Event('storage'));

export const stored = (name) => JSON.parse(localStorage.getItem(name));
