// Bots resolve millions of attacks, so these loops make no closure, and no list unless there is something to put in it.
// The tiles of an attack are counted in one number, with ten bits for each lane, which has at most 32 × 10.
import type { Blast, Cell, Match } from '@campus/match3-engine';
import { LANES } from '../definition/encounter';
import { isStunned } from '../state/conditions';
import { isAlive, type LiveFighter } from '../state/fighter';
import type { LiveBattle } from '../state/live-battle';
import { trigger } from './charms';
import { hit } from './harm-and-help';
import { liftMarks } from './omens';

const LANE_BITS = 10;

const tileAt = ({ compiled }: LiveBattle, { col }: Cell): number => 1 << (LANE_BITS * compiled.laneOf[col]!);

/** Resolves one step of a cascade: its matches in order, and then, colour by colour, the tiles that its blasts took. */
export function strike(live: LiveBattle, matches: readonly Match[], blasts: readonly Blast[]): void {
  // A belt's step may strike nothing.
  if (matches.length === 0 && blasts.length === 0) return;
  live.step++;
  for (let i = 0; i < matches.length && !live.isDecided; i++) {
    const { color, cells } = matches[i]!;
    let tiles = 0;
    for (let j = 0; j < cells.length; j++) tiles += tileAt(live, cells[j]!);
    live.source = 'match';
    live.match = matches[i]!;
    const attackers = attack(live, color, tiles);
    live.recorder?.attacked(live, 'match', color, cells, attackers ?? [], live.compiled.collectables?.[color]);
    if (!live.compiled.charms) continue;
    live.matchedColors |= 1 << live.compiled.letters.indexOf(color);
    if ((!attackers && !live.compiled.collectables?.[color]) || live.isSweeping) continue;
    trigger(live, 'match', attackers?.[0], live.compiled.laneOf[cells[cells.length >> 1]!.col]);
  }
  if (blasts.length > 0) for (const letter of live.compiled.letters) strikeBlasted(live, letter, blasts);
  live.source = live.match = null;
  if (!live.isFreeAction) live.lit = undefined;
  if (live.omen) liftMarks(live, live.omen, [...matches, ...blasts]);
}

function strikeBlasted(live: LiveBattle, letter: string, blasts: readonly Blast[]): void {
  let tiles = 0;
  for (let i = 0; i < blasts.length; i++) {
    const { cells } = blasts[i]!;
    for (let j = 0; j < cells.length; j++) if (cells[j]!.color === letter) tiles += tileAt(live, cells[j]!);
  }
  if (tiles === 0 || live.isDecided) return;
  live.source = 'blast';
  live.match = null;
  const attackers = attack(live, letter, tiles);
  live.recorder?.attacked(
    live,
    'blast',
    letter,
    cellsOf(letter, blasts),
    attackers ?? [],
    live.compiled.collectables?.[letter],
  );
}

const cellsOf = (letter: string, blasts: readonly Blast[]): Cell[] =>
  blasts.flatMap(({ cells }) => cells.filter(({ color }) => color === letter));

/** Returns the units that attacked, if any. */
function attack(live: LiveBattle, letter: string, tilesByLane: number): LiveFighter[] | null {
  const { compiled, allies, foes } = live;
  if (compiled.collectables && collect(live, letter, tilesByLane)) return null;
  let attackers: LiveFighter[] | null = null;
  for (let lane = 0; lane < LANES; lane++) {
    const ally = allies[lane]!;
    if (ally.unit.letter !== letter || !isAlive(ally) || isStunned(ally)) continue;
    if (attackers) attackers.push(ally);
    else attackers = [ally];
  }

  let charge = 0;
  for (let lane = 0, rest = tilesByLane; rest !== 0; lane++, rest >>= LANE_BITS) {
    const tiles = rest & ((1 << LANE_BITS) - 1);
    const foe = foes[lane]!;
    charge += isAlive(foe) ? tiles : 2 * tiles;
    if (tiles > 0 && attackers) hit(live, attackers, foe, compiled.isPerTile ? tiles : 1);
  }

  for (let lane = 0; lane < LANES; lane++) {
    if (allies[lane]!.unit.letter === letter) fill(live, allies[lane]!, charge);
  }
  return attackers;
}

/** Returns whether the tiles are coins or crystals. */
function collect(live: LiveBattle, letter: string, tilesByLane: number): boolean {
  const kind = live.compiled.collectables?.[letter];
  let tiles = 0;
  for (let rest = tilesByLane; rest !== 0; rest >>= LANE_BITS) tiles += rest & ((1 << LANE_BITS) - 1);
  if (kind === 'coins' && live.side === 'player') live.coins += tiles;
  if (kind === 'crystals') for (const ally of live.allies) fill(live, ally, tiles);
  return kind !== undefined;
}

function fill(live: LiveBattle, ally: LiveFighter, mana: number): void {
  const { ability } = ally.unit;
  if (!ability || !isAlive(ally) || ally.mana === ability.mana) return;
  ally.mana = Math.min(ability.mana, ally.mana + mana);
  if (ally.mana === ability.mana) live.recorder?.charged(ally);
}
