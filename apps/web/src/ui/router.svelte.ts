import { on } from 'svelte/events';
import { parseQuery, type Query } from './links';

export interface Address {
  readonly path: string;
  readonly query: Query;
}

type Memory = Readonly<Record<string, unknown>>;

/** The address after `#`, such as `#/war?seed=7`. */
class Router implements Address {
  #hash = $state(location.hash);
  readonly path = $derived(this.#hash.slice(1).split('?')[0] || '/');
  readonly query = $derived(parseQuery(this.#hash));

  constructor() {
    on(window, 'hashchange', () => (this.#hash = location.hash));
  }

  /** What this entry of the history was told to remember. */
  get memory(): Memory | null {
    return history.state as Memory | null;
  }

  /** It comes back with a reload, Back or Forward, and stays out of links. */
  remember(more: Memory): void {
    history.replaceState({ ...this.memory, ...more }, '');
  }

  /** Follows an address, as a link would. */
  go(hash: string): void {
    location.hash = hash;
    this.#hash = location.hash;
  }

  /** Changes the address without a new entry in the history. */
  replace(hash: string): void {
    history.replaceState(this.memory, '', hash);
    this.#hash = location.hash;
  }
}

export const router = new Router();

/** For a link that leads back to its own page, where a new entry would leave Back with nothing to do. */
export const inPlace = (link: HTMLAnchorElement): (() => void) =>
  on(link, 'click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    router.replace(link.hash);
  });

/** A screen that does not scroll as a whole marks the part that does. */
const scroller = (): Element => document.querySelector('[data-scroller]') ?? document.documentElement;

/** The address whose page is on screen, and in its place. The browser's own changes at once, and the page follows later. */
let shown: string | undefined;

function rememberScroll(): void {
  const { scrollTop } = scroller();
  if (shown === location.href && scrollTop !== router.memory?.scrollTop) router.remember({ scrollTop });
}

/** The browser would scroll before a page's code has come, so each entry of the history keeps its own place. */
export function keepScroll(): void {
  history.scrollRestoration = 'manual';
  // A link may be followed before the scrolling has ended.
  for (const type of ['scrollend', 'click']) addEventListener(type, rememberScroll, true);
}

/** Once the page is there, goes back to this entry's place, if it has one. */
export async function restoreScroll(page: Promise<unknown> | undefined): Promise<void> {
  const [address, top] = [location.href, router.memory?.scrollTop];
  shown = undefined;
  await Promise.allSettled([page]);
  await new Promise(requestAnimationFrame);
  if (address !== location.href) return;
  shown = address;
  if (typeof top === 'number') scroller().scrollTo({ top });
  else if (scroller().scrollTop > 0) rememberScroll();
}
