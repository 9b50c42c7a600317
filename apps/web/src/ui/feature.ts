import type { Component } from 'svelte';
import type { Address } from './router.svelte';

export interface Route {
  readonly path: string;
  /** Other addresses that lead here, such as those of an earlier release. */
  readonly alsoAt?: (address: Address) => boolean;
  readonly load: () => Promise<{ default: Component }>;
}

/** What the home screen says of what is saved. */
export interface SaveSummary {
  /** The game under way, if there is one. */
  readonly resume?: { readonly hash: string; readonly text: string } | undefined;
  /** The address of the last game, if that is over. */
  readonly result?: string;
  readonly record?: string | undefined;
}

/** A way in from the home screen. */
export interface HomeCard {
  readonly name: string;
  /** The game that it is a part of. */
  readonly game: string;
  readonly blurb: string;
  /** A CSS background. */
  readonly cover: string;
  readonly hash: string;
  /** On its link: at first, and beside Continue. With neither, it is shown only while a game is under way. */
  readonly labels: readonly [first?: string, besideContinue?: string];
  /** A further link, which is always there. */
  readonly shortcut?: { readonly label: string; readonly hash: string };
  /** The code that reads its saves is loaded only if one of them is stored. */
  readonly saves?: {
    readonly names: readonly string[];
    readonly load: () => Promise<{ saveSummary: () => SaveSummary }>;
  };
}

/** All that the frame knows of a part of the app. It is in the first load, so it imports its code only on demand. */
export interface Feature {
  readonly routes: readonly Route[];
  readonly homeCard?: HomeCard;
}
