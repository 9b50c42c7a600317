// A charm is data: rules, each of which multiplies damage, or has effects at some moment.
import type { Color } from './colors';
import type { Effect } from './effect';

/** Hits that the charm's side deals, and those that it takes. */
export const MULTIPLIERS = ['dealt', 'taken'] as const;

/** Of the charm's own side, with their words. */
export const MOMENTS = {
  start: 'as a battle begins',
  turn: 'before each move',
  match: '',
  cast: 'after an ability',
  move: 'after each move',
  kill: 'when a foe falls',
  timeout: 'for each time bomb that runs out',
  delivery: 'for each barrel that reaches the end of its belt',
};
export type Moment = keyof typeof MOMENTS;

/** What a charm can ask. Each has its row in `rules/facts.ts`. */
export type FactName =
  | 'match'
  | 'long'
  | 'bent'
  | 'upright'
  | 'wide'
  | 'wasted'
  | 'lit'
  | 'coins'
  | 'crystals'
  | 'blast'
  | 'ability'
  | 'first'
  | 'later'
  | 'deep'
  | 'steps'
  | 'rainbow'
  | 'middle'
  | 'outer'
  | 'burning'
  | 'frozen'
  | 'shielded'
  | 'enraged'
  | 'calm'
  | 'wounded'
  | 'locks'
  | 'crates'
  | 'moss'
  | 'ice'
  | 'chests'
  | 'toadstools'
  | 'curtained'
  | Color;

export interface CharmRule {
  readonly when: Moment | (typeof MULTIPLIERS)[number];
  readonly if?: readonly FactName[];
  readonly every?: number;
  readonly percent?: number;
  readonly effects?: readonly Effect[];
}

export interface CharmDesign {
  readonly name: string;
  readonly holder?: string;
  readonly lure?: { readonly color: Color; readonly percent: number };
  readonly rules: readonly CharmRule[];
}
