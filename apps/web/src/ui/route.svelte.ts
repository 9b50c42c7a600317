import { on } from 'svelte/events';
import { parseQuery } from './links';

/** The address after `#`, such as `#/war?seed=7`. */
class Route {
  #hash = $state(location.hash);
  readonly path = $derived(this.#hash.slice(1).split('?')[0] || '/');
  readonly query: Readonly<Record<string, string>> = $derived(parseQuery(this.#hash));

  constructor() {
    on(window, 'hashchange', () => (this.#hash = location.hash));
  }

  /** Changes the address without a new entry in the history. */
  replace(hash: string): void {
    if (hash !== location.hash) history.replaceState(null, '', hash);
    this.#hash = hash;
  }
}

export const route = new Route();
