// The last win rate that was measured for each draft.
import { canonicalJson } from '@campus/input';
import { type Level, type PlayerOptions, type Playtest, type Rate } from '@campus/match3-engine';
import { findSpikes, type Spike } from '@campus/reports';
import { mixSeed } from '@campus/random';
import { check, Store } from '../../storage/store.svelte';
import { titleOf, type Draft } from '../draft/draft';
import { drafts } from '../library/drafts.svelte';
import { fileOf } from '../draft/file';
import { readPlayer } from '../library/format';
import type { DraftPack, Player } from './pack';

/** All but the level that decides a playtest. */
export interface PlaytestSettings {
  readonly player: Player;
  readonly seed: string;
  readonly attempts: number;
}

export interface Measure extends PlaytestSettings {
  /** Of the draft as it was played. */
  readonly digest: string;
  readonly winRate: Rate;
  /** The stars that it had, if those were stale. */
  readonly staleStars: string | null;
}

interface Measures {
  /** By the draft's id. */
  readonly measures: Readonly<Record<string, Measure>>;
}

/** What no bot reads, so that a change to it calls for no new playtest. */
const UNREAD = ['$schema', 'name', 'stars', 'boosters', 'lesson', 'meta'];

export const asPlayed = <File extends object>(file: File): File =>
  Object.fromEntries(Object.entries(file).filter(([key]) => !UNREAD.includes(key))) as File;

export const optionsOf = (player: Player): PlayerOptions =>
  typeof player === 'number' ? { skill: player } : { bot: player };

const digests = new WeakMap<Draft, string>();

export function digestOf(draft: Draft): string {
  if (!digests.has(draft)) {
    digests.set(
      draft,
      mixSeed(canonicalJson(asPlayed(fileOf(draft))))
        .slice(0, 2)
        .join('.'),
    );
  }
  return digests.get(draft)!;
}

/** Whether it is still true of a draft, for a player. */
export const holdsFor = (measure: Measure | undefined, draft: Draft, player: Player): boolean =>
  measure?.player === player && measure.digest === digestOf(draft);

/** The shares of wins that the second and the third star are meant for. */
const STAR_SHARES = [0.5, 0.2];
const STAR_MARGIN = 0.1;

/** The shares of wins that reach each star, if either is further from what it is meant to be than chance explains. */
export function staleStarShares(stars: Level['stars'], { wins, winningScores }: Playtest): number[] | null {
  if (!stars || wins === 0) return null;
  const shareFrom = (least: number): number =>
    winningScores.histogram.reduce((sum, [score, count]) => sum + (score >= least ? count : 0), 0) / wins;
  const margin = STAR_MARGIN + 1 / Math.sqrt(wins);
  // Where many wins have one score, no star can part them better.
  const isOff = (score: number, i: number): boolean =>
    shareFrom(score) < STAR_SHARES[i]! - margin ||
    shareFrom(1 + (winningScores.histogram.find(([each]) => each >= score)?.[0] ?? score)) > STAR_SHARES[i]! + margin;
  return stars.some(isOff) ? stars.map(shareFrom) : null;
}

function readMeasure(value: unknown): Measure {
  const { player, seed, attempts, digest, winRate, staleStars } = check.record('A measure', value);
  const { value: share, low, high } = check.record('A win rate', winRate);
  const figure = (each: unknown): number => check.nonNegative('A win rate', each);
  return {
    player: readPlayer(player),
    seed: check.text('A seed', seed),
    attempts: check.integer('attempts', attempts, 1),
    digest: check.text('A digest', digest),
    winRate: { value: figure(share), low: figure(low), high: figure(high) },
    staleStars: staleStars === null ? null : check.text('Stars', staleStars),
  };
}

export const store = new Store<Measures>({
  format: { name: 'campus-measures', version: 1 },
  title: 'measured win rates',
  isQuiet: true,
  read: (stored) => ({
    measures: Object.fromEntries(
      Object.entries(check.record('measures', stored.measures)).map(([id, each]) => [id, readMeasure(each)]),
    ),
  }),
});

/** Deleted drafts keep so many measures, for Undo. */
const MOST_ORPHANS = 500;

export const measures = {
  of(id: string): Measure | undefined {
    const all = store.current?.measures;
    return all && Object.hasOwn(all, id) ? all[id] : undefined;
  },

  record(id: string, { draft, level }: { draft: Draft; level: Level }, player: Player, result: Playtest): void {
    const { seed, attempts, winRate } = result;
    const staleStars = staleStarShares(level.stars, result) && draft.stars.join();
    const ids = new Set(drafts.places.map(({ entry }) => entry.id));
    store.update((latest) => {
      const all = Object.entries(latest?.measures ?? {});
      const kept = all.length > ids.size + MOST_ORPHANS ? all.filter(([each]) => ids.has(each)) : all;
      const measure = { player, seed, attempts, digest: digestOf(draft), winRate, staleStars };
      return { measures: { ...Object.fromEntries(kept), [id]: measure } };
    });
  },
};

/** A level on its pack's curve. */
export interface CurvePoint {
  readonly name: string;
  readonly winRate: Rate | undefined;
  readonly wantedWinRate?: number;
  readonly spike: Spike | null;
}

export function curvePointsOf({ levels, player }: DraftPack): CurvePoint[] {
  const points = levels.map(({ id, draft, winRate }) => ({
    name: titleOf(draft),
    winRate: holdsFor(measures.of(id), draft, player) ? measures.of(id)!.winRate : undefined,
    ...(winRate !== null && { wantedWinRate: winRate }),
  }));
  const spikes = findSpikes(points.flatMap(({ winRate, ...point }) => (winRate ? { ...point, winRate } : [])));
  return points.map((point) => ({ ...point, spike: point.winRate ? (spikes.shift() as Spike | null) : null }));
}
