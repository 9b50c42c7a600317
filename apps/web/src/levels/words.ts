// What a level's pieces, cells and goals are called. Rows and columns count from 1 here.
import { grouped, plural } from '@campus/input';
import type { Attempt, Boosters, Cell, Goal, Level, Obstacle } from '@campus/match3-engine';
import { GEM_COLORS, type Look, type Marks } from '../board/look';
import type { BoardScene } from '../board/scene.svelte';
import { markerText, type Marker } from './markers';

export const BOOSTER_NAMES: Readonly<Record<keyof Boosters, string>> = {
  hammer: 'Hammer',
  swap: 'Free swap',
  shuffle: 'Shuffle',
};

export const lookOf = (kind: string, color: string | null = null): Look => ({ kind, color });

const OBSTACLE_LOOKS: Readonly<Record<Obstacle, Look>> = {
  jelly: lookOf('jelly-2'),
  locks: lookOf('lock-3'),
  crates: lookOf('crate-2'),
  stones: lookOf('stone'),
  moss: lookOf('moss'),
};

export const marksOf = ({ specials }: Pick<Level, 'specials'>): Marks =>
  new Map(
    typeof specials === 'boolean'
      ? []
      : specials.flatMap((each) => (typeof each === 'string' ? [] : [[each.name, each.mark] as const])),
  );

export const colorName = (letter: string): string => GEM_COLORS[letter] ?? `letter ${letter}`;

export const placeText = ({ row, col }: Cell): string => `row ${row + 1}, column ${col + 1}`;

export function pieceName({ kind, color, hits }: Look): string {
  const noun = kind === 'plain' ? 'gem' : kind.replace('color-', 'colour-').replaceAll('-', ' ');
  return color ? `${colorName(color)} ${noun}` : hits ? `${noun} of ${plural(hits, 'hit')}` : noun;
}

/** All that is in a cell, its piece first. */
export function cellName(scene: BoardScene, markers: readonly Marker[], cell: Cell): string {
  const content = scene.contentAt(cell);
  const [locks, jelly] = [scene.locks, scene.jelly].map((layer) => layer[cell.row]?.[cell.col]);
  return [
    content === null ? 'empty' : content === 'hole' ? content : pieceName(content),
    locks && plural(locks, 'lock'),
    jelly && `${plural(jelly, 'layer')} of jelly`,
    ...markers.filter(({ row, col }) => row === cell.row && col === cell.col).map(markerText),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What a goal is about, and its picture. A score has none. */
export function subjectOf(goal: Goal): { name: string; look: Look | null } {
  if ('clear' in goal) return { name: goal.clear, look: OBSTACLE_LOOKS[goal.clear] ?? null };
  if ('cover' in goal) return { name: goal.cover, look: null };
  if ('score' in goal) return { name: 'points', look: null };
  if (goal.collect === '$') return { name: 'relics', look: lookOf('relic') };
  return { name: `${colorName(goal.collect)} gems`, look: lookOf('plain', goal.collect) };
}

export const leftText = (goal: Attempt['goals'][number]): string =>
  `${subjectOf(goal).name}: ${goal.left === 0 ? 'done' : `${grouped(goal.left)} to go`}`;

/** What an action has changed. */
export function newsOf(before: Attempt, after: Attempt): string {
  const goals = after.goals.filter(({ left }, i) => left !== before.goals[i]!.left).map(leftText);
  const parts = [plural(after.score - before.score, 'point'), ...goals, `${plural(after.movesLeft, 'move')} left`];
  return parts.map((part) => `${capitalized(part)}.`).join(' ');
}

export const capitalized = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());
