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
