// An edition is all the data of the Expedition. The rules read it, and never ask which one it is.
// Links name their edition and hold none of its numbers, so one that has been released never changes.
import type {
  AbilityDesign,
  BoardRules,
  Bot,
  CharmDesign,
  Color,
  Encounter,
  RealmRuleName,
  UnitDesign,
} from '../core/definition/encounter';
import { ROWS_IN_REALM, type FoeKind, type Risk } from './state';

export interface Charm extends CharmDesign {
  readonly id: string;
  /** Charms of one build work together. */
  readonly builds: readonly string[];
  readonly hasDrawback?: boolean;
  /** The colour of a character without whom it is not offered. */
  readonly needs?: Color;
  /** In coins, where there is a shop. */
  readonly price?: number;
}

/** Multiplies the enemies' health and damage. */
export interface Strength {
  readonly health: number;
  readonly damage: number;
}

/** Its strength is that of its enemies in its first row. */
interface RealmDesign extends Strength {
  /** The one that its elites and bosses fight under. */
  readonly rule: RealmRuleName;
  readonly computer: Bot;
  /** Multiplies all the coins that its offers ask or give, since later boards yield more. The default is 1. */
  readonly prices?: number;
}

export interface Foe {
  readonly id: string;
  readonly name: string;
  readonly kind: FoeKind;
  /** From 0. */
  readonly realm: number;
  /** Whether only an event leads to it. */
  readonly isLurking?: boolean;
  /** What a player should know before the battle. */
  readonly advice?: string;
  readonly strength?: Strength;
  /** In place of the usual one. */
  readonly board?: Partial<BoardRules>;
  /** By lane. */
  readonly enemies: readonly UnitDesign[];
  readonly abilities: readonly AbilityDesign[];
  /** Those of the enemy in the middle lane. */
  readonly charms: readonly CharmDesign[];
}

/** A gain before the seed has dealt it. In an option that is one of `each`, it is about that character or charm. */
export type GainDesign =
  | { readonly type: 'charm'; readonly hasDrawback?: true }
  /** `mend` is for the weakest character. */
  | { readonly type: 'lose' | 'mend' | 'train' | 'train-all' | 'recruit' }
  | { readonly type: 'heal' | 'hurt'; readonly percent: number }
  /** An elite of the realm. */
  | { readonly type: 'fight'; readonly isLurking?: true }
  | { readonly type: 'coins'; readonly count: number }
  /** Coins: so many times the price of the charm that the option has gained or lost. */
  | { readonly type: 'price'; readonly times: number };

/** It is left out if one of its gains is not to be had, so each topic has one that always is. */
export interface OptionDesign {
  /** `{name}` stands for the name of its character or charm, or else of the weakest character. */
  readonly label: string;
  /** Makes one option for each of the party's characters, or for each charm that is held. */
  readonly each?: 'character' | 'charm';
  readonly gains: readonly GainDesign[];
  readonly risk?: Risk<GainDesign>;
  readonly stays?: boolean;
}

/** A choice between battles: spoils, a camp, a shop or an event. Its id is its `topic`, which is the key that saves have. */
export interface OfferDesign {
  readonly name: string;
  readonly text: string;
  readonly options: readonly OptionDesign[];
}

interface Rank {
  /** What it adds to the ranks below it. */
  readonly text: string;
  /** Each multiplies: the enemies' damage and health, and healing between battles by a percentage. */
  readonly damage?: number;
  readonly health?: number;
  readonly healing?: number;
  /** The foes for which the computer plays `lookahead`. */
  readonly thinks?: FoeKind;
}

/** What a win brings: healing as a percentage, coins beside those of the board, and then offers. */
interface Prize {
  readonly heals: number;
  readonly coins: number;
  readonly offers: readonly string[];
}

export interface Edition {
  /** From 1. */
  readonly number: number;
  /** What all its battles share: the rules, all nine characters with their abilities, and any charm that every team has. */
  readonly base: Encounter;
  /** What each training adds to a character's health and its ability's amounts, and takes off the ability's mana. */
  readonly training: { readonly health: number; readonly amounts: number; readonly mana: number };
  readonly charms: readonly Charm[];
  /** The most charms that a team can carry, and the topic that makes it drop one. Null if there is no limit. */
  readonly pack: { readonly size: number; readonly topic: string } | null;
  /** Those that a team sets out with. Null if there are no coins. */
  readonly coins: number | null;
  readonly foes: readonly Foe[];
  readonly realms: readonly RealmDesign[];
  readonly kinds: Readonly<Record<FoeKind, Strength>>;
  /** What each row of a realm adds to the enemies' health and damage. */
  readonly growth: number;
  /** For each row of a realm, the sets of sites that it may have, by their signs. They lie in any order. */
  readonly patterns: readonly (readonly string[])[];
  readonly topics: Readonly<Record<string, OfferDesign>>;
  /** The topics that a site of that kind may have. */
  readonly events: readonly string[];
  readonly prizes: Readonly<Record<FoeKind, Prize>>;
  /** The percentage of its health with which a fallen character gets up after a win. */
  readonly risen: number;
  /** Rank 1 comes first. A win opens the next. */
  readonly ranks: readonly Rank[];
}

export const charmOf = ({ charms }: Edition, id: string): Charm => charms.find((charm) => charm.id === id)!;

export const foeOf = ({ foes }: Edition, id: string): Foe => foes.find((foe) => foe.id === id)!;

export const foesIn = ({ foes }: Edition, realm: number, kind: FoeKind, isLurking?: true): Foe[] =>
  foes.filter((foe) => foe.realm === realm && foe.kind === kind && foe.isLurking === isLurking);

export const factorAt = ({ ranks }: Edition, rank: number, key: 'damage' | 'health' | 'healing'): number =>
  ranks.slice(0, rank).reduce((factor, row) => factor * (row[key] ?? 1), 1);

export const pricesAt = ({ realms }: Edition, row: number): number =>
  realms[Math.floor(row / ROWS_IN_REALM)]?.prices ?? 1;
