// A run between steps, as plain JSON.
import { REALMS } from '../campaign/stages';
import type { BurnRule } from '../core/definition/encounter';
import type { Battle, Figures } from '../core/state/battle';

export type FoeKind = 'battle' | 'elite' | 'boss';

/** A place on the map. */
export interface Site {
  readonly kind: FoeKind | 'camp' | 'event' | 'shop';
  /** Of its foe, or of its topic. */
  readonly id: string;
  /** The sites of the next row that it leads to. */
  readonly next: readonly number[];
}

/** A character on the way. */
export interface Member {
  readonly name: string;
  /** How often it has been trained. */
  readonly training: number;
  /** Never below 1 between battles. */
  readonly health: number;
}

/** What a choice between battles can bring. */
export type Gain =
  | { readonly type: 'charm' | 'lose'; readonly charm: string }
  /** Of each character's full health. */
  | { readonly type: 'heal' | 'hurt'; readonly percent: number }
  | { readonly type: 'mend'; readonly name: string }
  /** `training` is what the character has afterwards. */
  | { readonly type: 'train'; readonly name: string; readonly training: number }
  | { readonly type: 'recruit'; readonly name: string; readonly training: number; readonly replaces: string }
  | { readonly type: 'fight'; readonly foe: string }
  /** Below 0 for a price. */
  | { readonly type: 'coins'; readonly count: number };

/** The player is told the odds and the kind of each outcome, but not its text, or which charm or character it names. */
export interface Risk<Each = Gain> {
  /** The chance of the good outcome. */
  readonly percent: number;
  readonly good: { readonly text: string; readonly gains: readonly Each[] };
  readonly bad: { readonly text: string; readonly gains: readonly Each[] };
}

export interface Option {
  readonly label: string;
  readonly gains: readonly Gain[];
  /** Its outcome is the next offer. */
  readonly risk?: Risk;
  /** Whether the rest of the offer still stands after it, as in a shop. */
  readonly stays?: boolean;
}

export interface Offer {
  /** The id of its design, among the edition's `topics`. */
  readonly topic: string;
  /** Only for the outcome of a risk. Its text takes the place of the topic's. */
  readonly outcome?: { readonly isGood: boolean; readonly text: string };
  readonly options: readonly Option[];
}

/** All that an encounter of an expedition is made from. */
export interface EncounterRecipe {
  readonly edition: number;
  readonly foe: string;
  /** Of the map, from 0. */
  readonly row: number;
  readonly rank: number;
  readonly party: readonly Member[];
  readonly charms: readonly string[];
  readonly burns: BurnRule;
}

/** It waits for the first of these that it has: a battle, an offer, or the map. */
export interface Expedition {
  /** The number of the edition that it is played under. */
  readonly edition: number;
  readonly seed: string;
  /** From 1. */
  readonly rank: number;
  /** A run keeps the rule that it set out under. */
  readonly burns: BurnRule;
  /** The rows of all three realms, from the start. */
  readonly map: readonly (readonly Site[])[];
  /** The site that has been entered in each row so far. */
  readonly path: readonly number[];
  /** By lane. */
  readonly party: readonly Member[];
  /** Their ids, in the order of finding. */
  readonly charms: readonly string[];
  readonly coins: number;
  /** The recipe of the battle, under the key that saves have for it. */
  readonly bout: EncounterRecipe | null;
  /** Once it is over its result counts, but it stays until it is left. */
  readonly battle: Battle | null;
  readonly offer: Offer | null;
  /** The offers that follow that one, or the battle. */
  readonly due: readonly string[];
  /** Of the battles that are over. */
  readonly figures: Figures;
  readonly result: 'won' | 'lost' | null;
}

export const ROWS_IN_REALM = 6;
export const ROWS = REALMS.length * ROWS_IN_REALM;
/** Of every edition. */
export const HIGHEST_RANK = 7;
